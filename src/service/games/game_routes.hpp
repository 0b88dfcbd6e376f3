#pragma once

#include "service/jobs/thinkers.hpp"
#include "service/service.hpp"

namespace sambiki {

/// Finished games: their lasting links, replays and reviews.
void add_game_routes(Router& router, const ServiceParts& parts, Thinkers& thinkers);

}  // namespace sambiki
