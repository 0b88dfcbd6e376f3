#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace sambiki {

/// The form in which keywords are compared: lower case, with no accents, and one space between
/// words, so that " Upside down" is "upside-down" and "EM PE" is "em pé".
std::string fold_keyword(std::string_view word);

/// The candidate that takes the fewest slips of the finger to reach from `word`; the first of
/// equals. `candidates` must not be empty.
std::string_view nearest_word(std::string_view word,
                              const std::vector<std::string_view>& candidates);

}  // namespace sambiki
