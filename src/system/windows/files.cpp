#include "system/files.hpp"

#include <cstdlib>

#include <fcntl.h>
#include <io.h>
#include <sys/stat.h>

namespace sambiki {
namespace {

std::filesystem::path folder_named(const wchar_t* variable) {
  const wchar_t* value = _wgetenv(variable);
  return value != nullptr ? value : L"";
}

}  // namespace

// A file takes its folder's rights, and a user's own folders are private.
OpenFile create_file(const std::filesystem::path& path, Readers /*readers*/) {
  const int file =
      _wopen(path.c_str(), _O_WRONLY | _O_CREAT | _O_EXCL | _O_BINARY, _S_IREAD | _S_IWRITE);
  return OpenFile(file < 0 ? nullptr : _fdopen(file, "wb"));
}

std::filesystem::path home_folder() { return folder_named(L"USERPROFILE"); }

std::filesystem::path user_data_folder() {
  const std::filesystem::path base = folder_named(L"LOCALAPPDATA");
  return base.empty() ? base : base / "Sambiki";
}

}  // namespace sambiki
