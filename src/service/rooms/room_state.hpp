#pragma once

#include <string>
#include <vector>

#include "notation/json_writer.hpp"
#include "service/rooms/hosted_room.hpp"
#include "service/service.hpp"

namespace sambiki {

/// The parts of a state that are the same for every viewer and do not change during a game, as JSON
/// text. They cost more to make than all the rest.
struct Backdrop {
  std::string briefing;
  std::string group = "null";
  std::string next = "null";
};

/// If the group cannot be read, as after it was deleted, its parts are null and the game goes on.
Backdrop make_backdrop(const ServiceParts& parts, const HostedRoom& hosted);

/// All that `viewer` is ever sent about a room. Until the game is over, it reads the game only
/// through that viewer's view.
std::string room_state(const HostedRoom& hosted, const Backdrop& backdrop, Viewer viewer);

void write_names(JsonWriter& out, const Seating& seating);
void write_reactions(JsonWriter& out, const std::vector<Reaction>& reactions);

}  // namespace sambiki
