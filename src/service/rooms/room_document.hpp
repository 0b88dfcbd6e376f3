#pragma once

#include <chrono>
#include <string>
#include <string_view>

#include "service/rooms/hosted_room.hpp"

namespace sambiki {

/// A room as it is stored: JSON of format 2. It holds every hand, so no client may be sent it.
std::string room_document(const HostedRoom& hosted);

/// Reads format 1 too. Refuses with `save_newer` or `save_damaged`.
Result<HostedRoom> read_room_document(std::string_view text);

/// The room's finished game, as it is stored and as /api/games/ID gives it.
std::string game_document(const HostedRoom& hosted, std::chrono::milliseconds time);

}  // namespace sambiki
