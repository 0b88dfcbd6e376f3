#pragma once

#include "rules/seen.hpp"

namespace sambiki {

/// A legal record as one viewer saw it, with all else masked.
SeenRecord project(const Record& record, Viewer viewer);

}  // namespace sambiki
