#pragma once

#include "service/rooms/directory.hpp"

namespace sambiki {

/// Everything under /api/rooms.
void add_room_routes(Router& router, RoomDirectory& rooms);

/// Opens the socket that `request` asks for.
Result<Watch> watch_room(RoomDirectory& rooms, const Request& request, Watcher watcher);

}  // namespace sambiki
