#include "terminal/style.hpp"

#include <algorithm>
#include <array>

#include "core/enums.hpp"
#include "notation/text.hpp"

namespace sambiki {
namespace {

/// White fur is the terminal's own colour in bold, so that it shows on a light background too.
constexpr std::array<std::string_view, 8> kStyleCodes = {"1",  "2",        "1;36", "32",
                                                         "31", "38;5;130", "1",    "38;5;245"};

}  // namespace

void append(Lines& lines, const Lines& more) {
  lines.insert(lines.end(), more.begin(), more.end());
}

Text paint(Style style, const Text& text) {
  return verbatim("\x1b[" + std::string(kStyleCodes[index(style)]) + "m") + text +
         verbatim("\x1b[0m");
}

std::string without_paint(std::string_view line) {
  std::string plain;
  bool in_code = false;
  for (const char c : line) {
    in_code = in_code || c == '\x1b';
    if (!in_code) plain += c;
    if (c == 'm') in_code = false;
  }
  return plain;
}

Text users_text(const Text& text) {
  return Text::each([&](Language language) { return terminal_safe(text.in(language)); });
}

int columns(std::string_view line) { return columns_of(without_paint(line)); }

Text padded(const Text& text, int width) {
  return Text::each([&](Language language) {
    const std::string& words = text.in(language);
    return words + std::string(std::max(0, width - columns(words)), ' ');
  });
}

Text joined(const std::vector<Text>& parts, std::string_view joint) {
  Text whole;
  for (const Text& part : parts) whole = whole + verbatim(whole.empty() ? "" : joint) + part;
  return whole;
}

std::vector<std::string> wrapped(std::string_view line, int width) {
  const std::size_t margin = std::min(line.find_first_not_of(' '), line.size());
  const std::string indent(margin == 0 ? 0 : margin + 2, ' ');
  std::vector<std::string> rows(1);
  for (std::size_t at = 0; at < line.size();) {
    const std::size_t word = line.find_first_not_of(' ', at);
    if (word == std::string_view::npos) break;
    const std::size_t end = std::min(line.find(' ', word), line.size());
    const std::string_view spaced = line.substr(at, end - at);
    if (at > 0 && columns(rows.back()) + columns(spaced) > width) {
      rows.push_back(indent + std::string(line.substr(word, end - word)));
    } else {
      rows.back() += spaced;
    }
    at = end;
  }
  return rows;
}

}  // namespace sambiki
