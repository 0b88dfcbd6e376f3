#pragma once

#include "service/http/router.hpp"
#include "service/rooms/directory.hpp"

namespace sambiki {

/// A seat's hint, and the review of a record.
void add_coach_routes(Router& router, RoomDirectory& rooms, Thinkers& thinkers);

}  // namespace sambiki
