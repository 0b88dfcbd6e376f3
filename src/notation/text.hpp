#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

#include "core/error.hpp"

namespace sambiki {

/// Turns a file as people save it into UTF-8 with "\n" line ends. It reads UTF-8 and UTF-16, with
/// or without a byte-order mark, and Windows-1252. Anything else is refused as `not_text`.
Result<std::string> decode_text(std::string_view bytes);

bool is_utf8(std::string_view text);

/// Reads the code point at `at` and steps past it, or past one byte if there is none.
std::optional<char32_t> take_code_point(std::string_view text, std::size_t& at);

/// The code points of UTF-8 text. Each byte that is not part of one becomes U+FFFD.
std::u32string code_points(std::string_view text);
void append_utf8(std::string& text, char32_t code_point);
std::string utf8_of(std::u32string_view points);

/// A space of any width, or a tab: word processors and web pages leave several kinds behind.
bool is_blank(char32_t code_point);

/// Without the blanks at either end.
std::string trimmed(std::string_view text);

std::string ascii_lower(std::string_view text);

/// In lower case, with no accents and no invisible characters, and with "ｆ" and the like as "f".
std::u32string plain_letters(std::string_view text);

/// A name as typed, without the spaces around it. One with nothing to see is empty.
std::string tidy_name(std::string_view name);

/// Whether two names differ only by case, normal form, spaces or invisible characters. Accents
/// count: "José" is not "Jose".
bool same_name(std::string_view left, std::string_view right);

/// How many columns of a terminal `text` takes.
int columns_of(std::string_view text);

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
