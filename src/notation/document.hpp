#pragma once

#include <cstddef>
#include <map>
#include <string>
#include <string_view>

#include "core/error.hpp"
#include "notation/json.hpp"

// What the readers of this folder share. A file of either syntax becomes a JSON tree and the lines
// that its parts came from, so that one reader serves both.

namespace sambiki {

/// The line of each value, by its path: "/goal/0/who".
using LineMap = std::map<std::string, int, std::less<>>;

/// Long keys are cut short, so that a path costs little however the file was made.
std::string child_path(std::string_view parent, std::string_view key);

/// Both take UTF-8. `lines` may be null. What TOML has and JSON lacks becomes a binary value: the
/// letters of a word without quotes, or none for a date.
Result<Json> parse_json_text(std::string_view text, std::size_t max_depth, LineMap* lines);
Result<Json> parse_toml_text(std::string_view text, LineMap& lines);

Error too_large(std::size_t max_bytes);
Error too_deep(std::size_t max_depth, int line);
Error curly_quotes(int line);

}  // namespace sambiki
