#pragma once

#include <filesystem>

#include "core/error.hpp"

namespace sambiki {

/// Where saves live unless `--data` says otherwise: `$XDG_DATA_HOME/sambiki`, or else
/// `~/.local/share/sambiki`.
Result<std::filesystem::path> default_data_folder();

}  // namespace sambiki
