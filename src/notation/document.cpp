#include "notation/document.hpp"

#include <fmt/format.h>

namespace sambiki {

std::string child_path(std::string_view parent, std::string_view key) {
  constexpr std::size_t kLongestKey = 24;
  return fmt::format("{}/{}", parent, key.substr(0, kLongestKey));
}

Error too_large(std::size_t max_bytes) {
  return error_of("too_large", {{"kib", max_bytes / 1024}, {"limit", max_bytes}});
}

Error too_deep(std::size_t max_depth, int line) {
  return error_of("too_deep", {{"limit", max_depth}}, line);
}

Error curly_quotes(int line) { return error_of("curly_quotes", {}, line); }

}  // namespace sambiki
