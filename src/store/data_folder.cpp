#include "store/data_folder.hpp"

#include <cstdlib>

namespace sambiki {
namespace {

std::filesystem::path path_from_environment(const char* name) {
  const char* value = std::getenv(name);  // NOLINT(concurrency-mt-unsafe): nothing here sets one
  return value == nullptr ? "" : value;
}

}  // namespace

Result<std::filesystem::path> default_data_folder() {
  // The XDG specification says to ignore a relative path.
  if (const auto base = path_from_environment("XDG_DATA_HOME"); base.is_absolute()) {
    return base / "sambiki";
  }
  if (const auto home = path_from_environment("HOME"); !home.empty()) {
    return home / ".local" / "share" / "sambiki";
  }
  return fail("no_data_folder", "HOME is not set, so there is no folder for saves; use --data");
}

}  // namespace sambiki
