#pragma once

#include <cstddef>
#include <functional>
#include <string>
#include <string_view>

#include <nlohmann/json_fwd.hpp>

#include "core/error.hpp"
#include "notation/limits.hpp"

namespace sambiki {

using Json = nlohmann::json;

struct JsonLimits {
  std::size_t bytes = kMaxJsonBytes;
  std::size_t depth = kMaxDepth;
};

/// Reads a JSON file in any encoding that `decode_text` knows. It refuses, with the line, input
/// past `limits` (`too_large`, `too_deep`), a key given twice (`duplicate_key`), a word
/// processor's quotes (`curly_quotes`), and any other break of the grammar (`bad_json`).
Result<Json> parse_json(std::string_view bytes, JsonLimits limits = {});

/// The same for what a program sends, which is UTF-8 or else `not_text`.
Result<Json> parse_utf8_json(std::string_view bytes, JsonLimits limits = {});

inline constexpr std::size_t kMaxHeldBytes = std::size_t{4} << 20U;
inline constexpr std::size_t kMaxHeldValues = 100'000;

/// A list under `key` of the outermost object, too long to be held as a tree. `take` gets each item
/// as soon as it is read, with what has been read of the object. Its error ends the reading.
struct JsonList {
  std::string_view key;
  std::function<Result<void>(const Json& object, const Json& item)> take;
};

/// As `parse_json`, for a large file. The list is left empty, and whatever the file's shape, the
/// rest and one item are held within `kMaxHeldBytes` and `kMaxHeldValues`, or are `too_large`.
Result<Json> parse_json_with_list(std::string_view bytes, std::size_t max_bytes,
                                  const JsonList& list);

/// JSON text: one line, unless `indent` is given. Unlike `dump`, it never throws on a string that
/// is not UTF-8.
std::string write_json(const Json& value, int indent = -1);

/// Puts where an error was found before its message: "fair.toml, line 7: …". `file` may be empty.
Error in_file(std::string_view file, Error error);

}  // namespace sambiki
