#pragma once

#include <cstdint>
#include <string>

#include "service/groups/group_handlers.hpp"

namespace sambiki {

/// The group, once the next mission of its run is invented and saved. It may take a second.
Result<Group> with_mission(GroupStore& store, const std::string& id, Challenge kind,
                           std::uint64_t seed);

// Each gives the mission that is due, after any change that its body asks for.
Result<Response> climb_tower(const GroupCall& call);
Result<Response> pick_mission(const GroupCall& call);

}  // namespace sambiki
