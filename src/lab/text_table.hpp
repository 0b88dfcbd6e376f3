#pragma once

#include <string_view>
#include <vector>

#include "core/text.hpp"

namespace sambiki {

using TextRow = std::vector<Text>;

Text line_of(const Text& words, std::string_view before = "");

/// Indented, with the first column to the left and the others to the right.
Text aligned(const std::vector<TextRow>& rows);

}  // namespace sambiki
