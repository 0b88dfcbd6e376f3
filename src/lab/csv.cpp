#include "lab/csv.hpp"

#include "notation/text.hpp"

namespace sambiki {

std::string csv_text_cell(std::string_view text) {
  // Some spreadsheets also read the full-width forms as the start of a formula.
  constexpr std::u32string_view kFormulaStarts = U"=+-@\uFF1D\uFF0B\uFF0D\uFF20";
  std::string cell = "\"";
  // A spreadsheet that splits on another separator than ours (semicolons, in Brazil) ignores our
  // quotes, so whatever follows a separator may begin a cell too.
  bool may_begin_cell = true;
  for (const char32_t letter : code_points(terminal_safe(text))) {
    if (may_begin_cell && kFormulaStarts.find(letter) != std::u32string_view::npos) cell += '\'';
    if (letter == '"') cell += '"';
    append_utf8(cell, letter);
    if (!is_blank(letter) && letter != '"') may_begin_cell = letter == ';' || letter == ',';
  }
  return cell + '"';
}

}  // namespace sambiki
