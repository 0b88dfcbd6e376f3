#include "lab/text_table.hpp"

#include <algorithm>
#include <cstddef>
#include <string>

#include <fmt/format.h>

#include "notation/text.hpp"

namespace sambiki {

Text line_of(const Text& words, std::string_view before) {
  return verbatim(before) + words + verbatim("\n");
}

Text aligned(const std::vector<TextRow>& rows) {
  return Text::each([&](Language language) {
    std::vector<std::size_t> widths;
    for (const TextRow& row : rows) {
      widths.resize(std::max(widths.size(), row.size()));
      for (std::size_t column = 0; column < row.size(); ++column) {
        widths[column] = std::max(widths[column], code_points(row[column].in(language)).size());
      }
    }
    std::string text;
    for (const TextRow& row : rows) {
      text += fmt::format("  {:<{}}", row[0].in(language), widths[0]);
      for (std::size_t column = 1; column < row.size(); ++column) {
        text += fmt::format("  {:>{}}", row[column].in(language), widths[column]);
      }
      text += '\n';
    }
    return text;
  });
}

}  // namespace sambiki
