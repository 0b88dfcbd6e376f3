#pragma once

#include <optional>
#include <string>

#include "terminal/party.hpp"
#include "terminal/sitting.hpp"

namespace sambiki {

/// The id of the group of this name, in any letter case. It is made if there is none.
Result<std::string> find_or_add_group(const Console& console, GroupStore& store,
                                      const std::string& name);

/// Asks which group is playing, and may make or import one. Nothing, for guests.
Result<std::optional<std::string>> choose_group(const Console& console, GroupStore& store);

/// A group's map, with its past games, its export and a fresh start.
Result<void> visit_group(Sitting& sitting, const Party& party);

}  // namespace sambiki
