#pragma once

#include "service/groups/group_handlers.hpp"
#include "service/http/router.hpp"
#include "service/rooms/directory.hpp"

namespace sambiki {

/// A date's scenario, and the group's calendar for that month.
Result<Response> get_daily(const GroupCall& call);

/// How three `partner`s do with the same deal and rolls. It shows every hand, so it is refused
/// until the first try is over.
Result<Response> get_partners_day(const GroupCall& call);

/// The same for all at a table that has played it, who may not hold the group's secret.
void add_daily_routes(Router& router, RoomDirectory& rooms, Thinkers& thinkers);

}  // namespace sambiki
