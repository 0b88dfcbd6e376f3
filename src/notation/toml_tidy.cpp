#include <algorithm>
#include <cstdint>
#include <optional>

#include <fmt/format.h>

#include "notation/document.hpp"
#include "notation/text.hpp"

namespace sambiki {
namespace {

bool is_ascii_letter(char32_t c) { return (c >= U'a' && c <= U'z') || (c >= U'A' && c <= U'Z'); }

std::string narrow(std::u32string_view points) {
  std::string text;
  for (const char32_t c : points) append_utf8(text, c);
  return text;
}

std::string lower_ascii(std::string text) {
  for (char& c : text) {
    if (c >= 'A' && c <= 'Z') c = static_cast<char>(c - 'A' + 'a');
  }
  return text;
}

/// Tells strings, comments, keys and values apart, and no more: the grammar is the parser's job.
class Tidier {
 public:
  explicit Tidier(std::string_view text) : text_(code_points(text)) {}

  Result<std::string> run() && {
    while (at_ < text_.size() && !error_) step();
    if (error_) return fail(*error_);
    return std::move(out_);
  }

 private:
  void step() {
    const char32_t c = text_[at_];
    if (c == U'"' || c == U'\'') {
      copy_string(c);
    } else if (c == U'#') {
      at_ = std::min(text_.find(U'\n', at_), text_.size());
    } else if (is_blank(c)) {
      out_ += ' ';
      ++at_;
    } else if (ends_word(c)) {
      punctuate(static_cast<char>(c));
    } else if (in_key_) {
      copy_key(take_word());
    } else {
      copy_value(take_word());
    }
  }

  [[nodiscard]] bool ends_word(char32_t c) const {
    constexpr std::u32string_view kMarks = U"\"'#=[]{},\n";
    return kMarks.find(c) != std::u32string_view::npos || (in_key_ && c == U'.');
  }

  std::u32string_view take_word() {
    const std::size_t start = at_;
    while (at_ < text_.size() && !ends_word(text_[at_])) ++at_;
    while (is_blank(text_[at_ - 1])) --at_;
    return std::u32string_view(text_).substr(start, at_ - start);
  }

  void punctuate(char mark) {
    if (mark == '[' || mark == '{') {
      open_ += mark;
      in_key_ = in_key_ || mark == '{';
    } else if (mark == ']' || mark == '}') {
      if (!open_.empty()) open_.pop_back();
      in_key_ = false;
    } else if (mark == '=' || mark == ',') {
      in_key_ = mark == ',' && open_.ends_with('{');
      if (open_.size() <= 1 && mark == ',') dots_ = 0;
    } else if (mark == '.') {
      ++dots_;
    } else {
      start_line();
    }
    if (open_.size() + dots_ > kMaxDepth) error_ = too_deep(kMaxDepth, line_);
    out_ += mark;
    ++at_;
  }

  void start_line() {
    ++line_;
    curly_in_line_ = false;
    if (!open_.empty()) return;
    in_key_ = true;
    dots_ = 0;
  }

  void copy_key(std::u32string_view key) {
    if (has_curly_quote(narrow(key))) error_ = curly_quotes(line_);
    if (key.starts_with(U"```")) {
      const std::string why = "remove the ``` lines that were copied with it";
      error_ = Error{"bad_toml", "not valid TOML: " + why, {{"cause", why}}, line_};
    }
    out_ += '"';
    for (const char32_t c : code_points(lower_ascii(narrow(key)))) {
      if (c == U'\\') out_ += '\\';
      copy_escaped(c);
    }
    out_ += '"';
  }

  void copy_value(std::u32string_view word) {
    const std::string typed = narrow(word);
    const std::string lower = lower_ascii(typed);
    if (lower == "true" || lower == "false") {
      out_ += lower;
    } else if (!is_ascii_letter(word.front()) && typed.size() == word.size()) {
      out_ += typed;
    } else if (curly_in_line_ || has_curly_quote(typed)) {
      error_ = curly_quotes(line_);
    } else {
      error_ =
          Error{.code = "missing_quotes",
                .message = fmt::format("text goes in double quotes: write \"{}\"", excerpt(typed)),
                .details = {{"word", excerpt(typed)}},
                .line = line_};
    }
  }

  /// toml++ 3.3 has undefined behaviour wherever it asks whether "é" is a space, so it is shown
  /// nothing but ASCII outside literal strings.
  void copy_escaped(char32_t c) {
    if (c < 0x80) {
      out_ += static_cast<char>(c);
    } else {
      out_ += fmt::format("\\U{:08X}", static_cast<std::uint32_t>(c));
    }
  }

  [[nodiscard]] std::size_t run_of(char32_t quote) const {
    return std::min(text_.find_first_not_of(quote, at_), text_.size()) - at_;
  }

  void copy_quotes(std::size_t count) {
    out_.append(count, static_cast<char>(text_[at_]));
    at_ += count;
  }

  void copy_string(char32_t quote) {
    const bool long_string = text_.compare(at_, 3, std::u32string(3, quote)) == 0;
    const int opened_on = line_;
    copy_quotes(long_string ? 3 : 1);
    while (at_ < text_.size() && !error_ && (long_string || text_[at_] != U'\n')) {
      if (text_[at_] != quote) {
        copy_character(quote == U'"');
        continue;
      }
      const std::size_t quotes = long_string ? run_of(quote) : 1;
      copy_quotes(quotes);
      if (!long_string || quotes >= 3) return;
    }
    if (error_) return;
    error_ = curly_in_line_ ? curly_quotes(opened_on)
                            : Error{.code = "open_quote",
                                    .message = "a quote is opened and never closed",
                                    .line = opened_on};
  }

  void copy_character(bool with_escapes) {
    const char32_t c = text_[at_++];
    if (c == U'\n') ++line_;
    if (c >= 0x80 && has_curly_quote(narrow({&c, 1}))) curly_in_line_ = true;
    if (!with_escapes) {
      append_utf8(out_, c);
      return;
    }
    copy_escaped(c);
    if (c != U'\\' || at_ == text_.size()) return;
    if (text_[at_] == U'"' || text_[at_] == U'\\') {
      copy_escaped(text_[at_++]);
    } else if (text_[at_] >= 0x80) {
      out_ += '?';  // no escape starts so, and the parser will say that
    }
  }

  std::u32string text_;
  std::size_t at_ = 0;
  int line_ = 1;
  std::string open_;  ///< The brackets not yet closed.
  std::size_t dots_ = 0;
  bool in_key_ = true;
  bool curly_in_line_ = false;
  std::string out_;
  std::optional<Error> error_;
};

}  // namespace

Result<std::string> tidy_toml(std::string_view text) { return Tidier(text).run(); }

}  // namespace sambiki
