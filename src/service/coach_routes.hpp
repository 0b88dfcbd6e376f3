#pragma once

#include "service/rooms/directory.hpp"
#include "service/router.hpp"

namespace sambiki {

/// A seat's hint, and the review of a record.
void add_coach_routes(Router& router, RoomDirectory& rooms, Thinkers& thinkers);

}  // namespace sambiki
