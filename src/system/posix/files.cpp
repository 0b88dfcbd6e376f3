#include "system/files.hpp"

#include <fcntl.h>

#include "system/process.hpp"

namespace sambiki {

OpenFile create_file(const std::filesystem::path& path, Readers readers) {
  const int rights = readers == Readers::only_owner ? 0600 : 0666;
  const int file = open(path.c_str(), O_WRONLY | O_CREAT | O_EXCL, rights);  // NOLINT(*-vararg)
  return OpenFile(file < 0 ? nullptr : fdopen(file, "wb"));
}

std::filesystem::path home_folder() { return environment("HOME"); }

std::filesystem::path user_data_folder() {
  // The XDG specification says to ignore a relative path.
  if (const std::filesystem::path base = environment("XDG_DATA_HOME"); base.is_absolute()) {
    return base / "sambiki";
  }
  if (home_folder().empty()) return {};
  return home_folder() / (this_system() == System::macos ? "Library/Application Support/Sambiki"
                                                         : ".local/share/sambiki");
}

}  // namespace sambiki
