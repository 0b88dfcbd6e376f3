#include "notation/keywords.hpp"

#include <algorithm>
#include <limits>
#include <utility>

#include "notation/text.hpp"

namespace sambiki {
namespace {

/// No keyword is half this long, and the cost of a comparison grows with it.
constexpr std::size_t kLongestCompared = 48;

bool is_separator(char32_t c) {
  const bool dash = c == U'-' || (c >= 0x2010 && c <= 0x2015);
  return dash || c == U'_' || c == U' ';
}

/// Insertions, deletions, replacements and swaps of neighbours.
std::size_t edit_distance(std::string_view a, std::string_view b) {
  const std::size_t width = b.size() + 1;
  std::vector<std::size_t> cells((a.size() + 1) * width);
  const auto at = [&](std::size_t i, std::size_t j) -> std::size_t& {
    return cells[i * width + j];
  };
  for (std::size_t i = 0; i <= a.size(); ++i) {
    for (std::size_t j = 0; j <= b.size(); ++j) {
      if (i == 0 || j == 0) {
        at(i, j) = i + j;
        continue;
      }
      at(i, j) = std::min(
          {at(i - 1, j) + 1, at(i, j - 1) + 1, at(i - 1, j - 1) + (a[i - 1] == b[j - 1] ? 0 : 1)});
      if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1]) {
        at(i, j) = std::min(at(i, j), at(i - 2, j - 2) + 1);
      }
    }
  }
  return at(a.size(), b.size());
}

}  // namespace

std::string fold_keyword(std::string_view word) {
  // A space of no width still parts two words.
  std::u32string spaced = code_points(word);
  std::replace_if(spaced.begin(), spaced.end(), is_blank, U' ');
  std::string folded;
  bool gap = false;
  for (const char32_t c : plain_letters(utf8_of(spaced))) {
    if (is_separator(c)) {
      gap = !folded.empty();
      continue;
    }
    if (std::exchange(gap, false)) folded += ' ';
    append_utf8(folded, c);
  }
  return folded;
}

std::string_view nearest_word(std::string_view word,
                              const std::vector<std::string_view>& candidates) {
  const std::string typed = fold_keyword(word).substr(0, kLongestCompared);
  std::string_view nearest;
  std::size_t least = std::numeric_limits<std::size_t>::max();
  for (const std::string_view candidate : candidates) {
    const std::string folded = fold_keyword(candidate);
    // A word cut short, such as "upside", is nearer to its whole than its missing letters suggest.
    const bool cut_short = typed.size() >= 3 && typed != folded && folded.starts_with(typed);
    const std::size_t distance = cut_short ? 1 : edit_distance(typed, folded);
    if (distance < least) {
      least = distance;
      nearest = candidate;
    }
  }
  return nearest;
}

}  // namespace sambiki
