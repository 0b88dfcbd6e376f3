#pragma once

#include "service/rooms/directory.hpp"

namespace sambiki {

/// The two ways in for somebody without a seat. Each is safe to send again with the same `token`.
Result<void> sit_down(RoomDirectory& rooms, const Request& request, const Reply& reply);
Result<void> claim_seat(RoomDirectory& rooms, const Request& request, const Reply& reply);

}  // namespace sambiki
