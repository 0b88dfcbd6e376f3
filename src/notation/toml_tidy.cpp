#include "notation/toml_tidy.hpp"

#include <algorithm>
#include <cctype>
#include <cstdint>
#include <utility>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "core/try.hpp"
#include "notation/document.hpp"
#include "notation/text.hpp"

namespace sambiki {
namespace {

std::string_view up_to(std::string_view text, std::string_view marks) {
  return text.substr(0, text.find_first_of(marks));
}

/// The string that `text` starts with, quotes included. Empty if it is never closed.
std::string_view opening_string(std::string_view text) {
  const char quote = text.front();
  const std::string close(text.starts_with(std::string(3, quote)) ? 3 : 1, quote);
  const bool is_long = close.size() > 1;
  for (std::size_t at = close.size(); at < text.size() && (is_long || text[at] != '\n'); ++at) {
    if (text.substr(at).starts_with(close)) {
      return text.substr(0, is_long ? text.find_first_not_of(quote, at) : at + 1);
    }
    if (text[at] == '\\' && quote == '"') ++at;
  }
  return {};
}

/// toml++ 3.3 has undefined behaviour wherever it asks whether "é" is a space, so it is shown
/// nothing but ASCII outside literal strings.
std::string with_escapes(std::string_view text) {
  std::string ascii;
  bool escaped = false;
  for (const char32_t c : code_points(text)) {
    if (c < 0x80) {
      ascii += static_cast<char>(c);
    } else {
      ascii += escaped ? "?" : fmt::format("\\U{:08X}", static_cast<std::uint32_t>(c));
    }
    escaped = !escaped && c == U'\\';
  }
  return ascii;
}

std::string as_toml_string(const std::string& word) { return with_escapes(write_json(word)); }

/// Tells strings, comments, keys and values apart, and no more.
class Tidier {
 public:
  explicit Tidier(std::string_view text) : text_(text), rest_(text) {}

  Result<StrictToml> run() && {
    start_key();
    while (!rest_.empty()) SAMBIKI_TRY(step());
    return std::move(out_);
  }

 private:
  Result<void> step() {
    const char first = rest_.front();
    const std::string_view word = up_to(rest_, in_key_ ? "\"'#=[]{},\n." : "\"'#=[]{},\n");
    if (first == '#') return put(up_to(rest_, "\n"), "");
    if (first == '"' || first == '\'') {
      const std::string_view text = opening_string(rest_);
      if (text.empty()) return refuse(error_of("open_quote"));
      return put(text, first == '"' ? with_escapes(text) : std::string(text));
    }
    if (word.empty()) return punctuate(first);
    const std::string lower = ascii_lower(trimmed(word));
    if (lower.empty()) return put(word, " ");
    if (has_curly_quote(word)) return refuse(curly_quotes(0));
    if (lower.starts_with("```")) {
      return refuse(bad_toml(phrase("faults:cause.fence"), 0));
    }
    if (in_key_) return put(word, ' ' + as_toml_string(lower));
    if (lower == "true" || lower == "false") return put(word, ' ' + lower);
    const bool starts_as_text = std::isalpha(static_cast<unsigned char>(lower.front())) != 0;
    if (!starts_as_text && with_escapes(lower) == lower) return put(word, ' ' + trimmed(word));
    if (last_ == ']' || last_ == '}') return put(word, with_escapes(word));  // no place for a value
    if (last_ == '"' || last_ == '\'') {
      return refuse(
          bad_toml(phrase("faults:cause.after_quote", {{"word", excerpt(trimmed(word))}}), 0));
    }
    const std::string_view unquoted = open_.empty() ? up_to(rest_, "#\n") : word;
    return put(unquoted,
               fmt::format("{{'{}'={}}}", kUnquotedKey, as_toml_string(trimmed(unquoted))));
  }

  /// The parser recurses, so the depth is bounded here.
  Result<void> punctuate(char mark) {
    if (mark == '[' || mark == '{') open_ += mark;
    if ((mark == ']' || mark == '}') && !open_.empty()) open_.pop_back();
    if (mark == '.') ++dots_;
    if (open_.size() + dots_ > kMaxDepth) return refuse(too_deep(kMaxDepth, 0));
    const bool new_line = mark == '\n' && open_.empty();
    if (new_line || (mark == ',' && open_.size() <= 1)) dots_ = 0;
    if (mark == '=' || mark == ',' || mark == ']' || mark == '}') in_key_ = false;
    // The space parts the end of one line, where the parser may stop, from the next line's key.
    SAMBIKI_TRY(put(rest_.substr(0, 1), new_line ? "\n " : std::string(1, mark)));
    if (new_line || mark == '{' || (mark == ',' && open_.ends_with('{'))) start_key();
    return {};
  }

  void start_key() {
    in_key_ = true;
    out_.keys[out_.text.size()] = rest_;
  }

  Result<void> put(std::string_view typed, const std::string& strict) {
    last_ = typed.back();
    rest_.remove_prefix(typed.size());
    out_.text += code_points(strict);
    return {};
  }

  /// A curly quote that was meant to close a string is the cause of whatever follows on its line.
  [[nodiscard]] Result<void> refuse(Error error) const {
    const std::size_t at = text_.size() - rest_.size();
    const std::string_view line = up_to(text_.substr(text_.substr(0, at).rfind('\n') + 1), "\n");
    if (has_curly_quote(line)) error = curly_quotes(0);
    error.line = line_at(text_, at);
    return fail(std::move(error));
  }

  std::string_view text_;
  std::string_view rest_;
  std::string open_;  ///< The brackets not yet closed.
  std::size_t dots_ = 0;
  bool in_key_ = true;
  char last_ = '\n';
  StrictToml out_;
};

}  // namespace

Result<StrictToml> tidy_toml(std::string_view text) { return Tidier(text).run(); }

}  // namespace sambiki
