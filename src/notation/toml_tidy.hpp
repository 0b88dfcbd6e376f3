#pragma once

#include <cstddef>
#include <map>
#include <string>
#include <string_view>

#include "core/error.hpp"

namespace sambiki {

/// The only key of the table that stands in for a word without quotes. Only the reader knows
/// whether the quotes are all that is wrong with it.
constexpr std::string_view kUnquotedKey = "<unquoted>";

struct StrictToml {
  std::u32string text;
  /// By its place in `text`, the rest of the typed text from wherever a key may start.
  std::map<std::size_t, std::string_view> keys;
};

/// TOML as people type it, made strict, with every line in its place: keys with spaces and accents,
/// `True`, and spaces of other widths. The grammar is the parser's job.
Result<StrictToml> tidy_toml(std::string_view text);

Error bad_toml(const Text& cause, int line);

}  // namespace sambiki
