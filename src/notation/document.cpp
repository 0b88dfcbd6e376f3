#include "notation/document.hpp"

#include <fmt/format.h>

namespace sambiki {

std::string child_path(std::string_view parent, std::string_view key) {
  constexpr std::size_t kLongestKey = 24;
  return fmt::format("{}/{}", parent, key.substr(0, kLongestKey));
}

Error too_large(std::size_t max_bytes) {
  return {.code = "too_large",
          .message = fmt::format("too large: the limit is {} KiB", max_bytes / 1024),
          .details = {{"limit", std::to_string(max_bytes)}}};
}

Error too_deep(std::size_t max_depth, int line) {
  return {.code = "too_deep",
          .message = fmt::format("nested too deeply: the limit is {} levels", max_depth),
          .details = {{"limit", std::to_string(max_depth)}},
          .line = line};
}

Error curly_quotes(int line) {
  return {.code = "curly_quotes",
          .message =
              "curly quotes (“ ”), as a word processor types them, cannot be used here; "
              "replace them with straight quotes (\")",
          .line = line};
}

}  // namespace sambiki
