#pragma once

#include "service/groups/group_handlers.hpp"
#include "service/http/router.hpp"
#include "service/rooms/directory.hpp"

namespace sambiki {

Result<Response> get_logbook(const GroupCall& call);

/// A logged game's accuracy and stars. The first call has the coach judge it, and saves that.
Result<Response> review_logged_game(const GroupCall& call);

/// The same for a room's last game, to seats that may not hold the group's secret.
void add_logbook_routes(Router& router, RoomDirectory& rooms, Thinkers& thinkers);

}  // namespace sambiki
