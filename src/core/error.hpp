#pragma once

#include <map>
#include <string>
#include <string_view>
#include <utility>

#include <tl/expected.hpp>

#include "core/text.hpp"

namespace sambiki {

/// An expected failure. Make one with `error_of` or `fail`.
struct Error {
  Text text;
  std::string code;
  std::string message;  ///< `text` in English, for programs and logs.
  std::map<std::string, std::string> details;
  int line = 0;  ///< In the text that was read; 0 when there is none.
};

/// `key` names a message in errors.json. It is a code, or "code.case" where a code has several
/// messages. Its blanks, in English, become the details.
Error error_of(std::string_view key, Blanks blanks = {}, int line = 0);

/// The same failure in other words, usually ones that place `error.text`.
Error reworded(Error error, Text text);

template <class T>
using Result = tl::expected<T, Error>;

inline tl::unexpected<Error> fail(Error error) { return tl::unexpected<Error>(std::move(error)); }

inline tl::unexpected<Error> fail(const char* key, Blanks blanks = {}) {
  return fail(error_of(key, blanks));
}

}  // namespace sambiki
