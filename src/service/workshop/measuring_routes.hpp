#pragma once

#include "service/http/router.hpp"
#include "service/service.hpp"

namespace sambiki {

/// The routes that set bots to play a scenario, and are asked again until they have finished.
void add_measuring_routes(Router& router, const ServiceParts& parts);

}  // namespace sambiki
