#pragma once

#include <filesystem>

#include "core/error.hpp"

namespace sambiki {

/// Copies the database of `folder`, as it is at one moment, to the new file `copy`. A server may be
/// running meanwhile. It changes nothing in the database, and leaves a whole copy or none.
Result<void> back_up(const std::filesystem::path& folder, const std::filesystem::path& copy);

}  // namespace sambiki
