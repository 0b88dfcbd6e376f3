#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "words/phrase.hpp"

// Everything is drawn in every language and in colour. The console picks the language, and takes
// the colour out where it is not wanted.

namespace sambiki {

using Lines = std::vector<Text>;

void append(Lines& lines, const Lines& more);

enum class Style : std::uint8_t { bold, faint, accent, good, bad, brown, white, grey };

Text paint(Style style, const Text& text);
std::string without_paint(std::string_view line);

/// Text that a user wrote, with nothing in it that could steer a terminal.
Text users_text(const Text& text);

/// How many columns a line takes, not counting its paint.
int columns(std::string_view line);

/// With spaces added up to `width` columns.
Text padded(const Text& text, int width);

Text joined(const std::vector<Text>& parts, std::string_view joint);

/// Broken at spaces to fit `width`. Later lines are indented two more than the first, if it is.
std::vector<std::string> wrapped(std::string_view line, int width);

}  // namespace sambiki
