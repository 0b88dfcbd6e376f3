#pragma once

#include <cstddef>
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

/// Refuses to replace a file, and leaves no half-written one.
Result<void> write_new_file(const std::string& path, std::string_view content);

/// The scenario files of a folder. Progress in it is kept under the folder's name.
Result<Campaign> read_campaign_folder(const std::string& folder);

/// The folder that `--data` names, or the user's own if `given` is empty.
Result<std::filesystem::path> data_folder(const std::string& given);

}  // namespace sambiki
