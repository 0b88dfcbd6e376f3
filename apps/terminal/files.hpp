#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <cstdio>
#include <filesystem>
#include <string>
#include <string_view>

#include "campaign/campaign.hpp"
#include "core/error.hpp"

namespace sambiki {

/// These stop one byte past `limit`, so that a reader can refuse an endless file at once.
Result<std::string> read_stream(std::FILE* stream, std::string_view name, std::size_t limit);
Result<std::string> read_file(const std::string& path, std::size_t limit);

enum class FileKind : std::uint8_t { scenario, record, group, chapters };

constexpr auto keywords(FileKind /*type*/) {
  return std::to_array<std::string_view>({"scenario", "record", "group", "chapters"});
}

/// `refusal` of these bytes, or for another of the game's files, what it is and what opens it.
Error naming_the_kind(Error refusal, FileKind wanted, std::string_view name,
                      std::string_view bytes);

/// Refuses to replace a file, and leaves no half-written one.
Result<void> write_new_file(const std::string& path, std::string_view content);

/// The scenario files of a folder. Progress in it is kept under the folder's name.
Result<Campaign> read_campaign_folder(const std::string& folder);

/// The folder that `--data` names, or the user's own if `given` is empty.
Result<std::filesystem::path> data_folder(const std::string& given);

}  // namespace sambiki
