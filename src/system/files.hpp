#pragma once

#include <cstdint>
#include <cstdio>
#include <filesystem>
#include <memory>

namespace sambiki {

struct CloseFile {
  void operator()(std::FILE* file) const { std::fclose(file); }
};
using OpenFile = std::unique_ptr<std::FILE, CloseFile>;

enum class Readers : std::uint8_t { usual, only_owner };

/// Opens a file for writing that did not exist before. Null if it cannot, with `errno` set.
OpenFile create_file(const std::filesystem::path& path, Readers readers);

/// Empty if the system does not say.
std::filesystem::path home_folder();

/// Where this system expects Sambiki to keep a user's saves. Empty if it does not say.
std::filesystem::path user_data_folder();

}  // namespace sambiki
