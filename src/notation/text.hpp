#pragma once

#include <cstddef>
#include <string>
#include <string_view>

#include "core/error.hpp"

namespace sambiki {

/// Turns a file as people save it into UTF-8 with "\n" line ends. It reads UTF-8 and UTF-16, with
/// or without a byte-order mark, and Windows-1252. Anything else is refused as `not_text`.
Result<std::string> decode_text(std::string_view bytes);

bool is_utf8(std::string_view text);

/// The code points of UTF-8 text. Each byte that is not part of one becomes U+FFFD.
std::u32string code_points(std::string_view text);
void append_utf8(std::string& text, char32_t code_point);

/// A space of any width, or a tab: word processors and web pages leave several kinds behind.
bool is_blank(char32_t code_point);

/// Whether `text` holds one of the slanted quotation marks that word processors put in.
bool has_curly_quote(std::string_view text);

/// Users' text, made fit for one line of a terminal: line breaks and tabs become spaces, and what
/// could move the cursor, recolour the screen or reorder the line becomes U+FFFD.
std::string terminal_safe(std::string_view text);

/// A short, safe piece of users' text, for a message that names it.
std::string excerpt(std::string_view text);

/// The line, counted from 1, that holds the byte at `offset`.
int line_at(std::string_view text, std::size_t offset);

}  // namespace sambiki
