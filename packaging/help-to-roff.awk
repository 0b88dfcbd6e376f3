# Turns one command's --help into a subsection of the manual page.

function roff(text) {
  gsub(/\\/, "\\e", text)
  gsub(/-/, "\\-", text)
  return "\\&" text
}

NR == 1 { summary = $0; next }

/^Usage: / {
  print ".SS " roff(substr($0, 8))
  print roff(summary) "."
  next
}

/^(Positionals|Options):/ { part = "terms"; next }
/^Examples?:/ { part = "examples"; print ".PP"; print; print ".RS"; print ".EX"; next }

# Descriptions all start in the column where that of --help does, on a line of their own if need be.
part == "terms" && /^  / { terms[++count] = $0 }
part == "terms" && /^  -h,--help/ { column = match($0, /Print/) }
part == "terms" && /^$/ && column { print_terms() }
part == "examples" && /^  / { print roff(substr($0, 3)) }

function print_terms(    at, term, description) {
  for (at = 1; at <= count; at++) {
    if (terms[at + 1] ~ /^   /) {
      term = terms[at]
      description = terms[++at]
    } else {
      term = substr(terms[at], 1, column - 1)
      description = substr(terms[at], column)
    }
    if (term ~ /--help/) continue
    gsub(/^ +| +$| REQUIRED/, "", term)
    sub(/^ +/, "", description)
    print ".TP"
    print ".B " roff(term)
    print roff(description)
  }
  count = 0
}

END { if (part == "examples") { print ".EE"; print ".RE" } }
