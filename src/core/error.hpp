#pragma once

#include <map>
#include <string>
#include <utility>

#include <tl/expected.hpp>

namespace sambiki {

/// An expected failure. `message` is English; a page translates from `code` and `details`.
struct Error {
  std::string code;
  std::string message;
  std::map<std::string, std::string> details = {};
  int line = 0;  ///< In the text that was read; 0 when there is none.
};

template <class T>
using Result = tl::expected<T, Error>;

inline tl::unexpected<Error> fail(Error error) { return tl::unexpected<Error>(std::move(error)); }

inline tl::unexpected<Error> fail(std::string code, std::string message) {
  return fail(Error{std::move(code), std::move(message)});
}

}  // namespace sambiki
