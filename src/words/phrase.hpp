#pragma once

#include <string>
#include <vector>

#include "core/text.hpp"

namespace sambiki {

inline Text numeral(int number) { return verbatim(std::to_string(number)); }

/// A chance from 0 to 1 as a whole percentage.
Text percentage(double chance);

/// "a, b and c", and "a, b or c".
Text all_of(const std::vector<Text>& items);
Text one_of(const std::vector<Text>& items);

/// "0, 4 or 5".
Text number_choice(const std::vector<int>& numbers);

/// With its first letter in upper case, if that is a Latin one.
Text capitalised(const Text& text);

/// Capitalised, with a full stop.
Text sentence(const Text& text);

}  // namespace sambiki
