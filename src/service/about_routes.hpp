#pragma once

#include "service/service.hpp"

namespace sambiki {

/// /api/scenarios and /api/server.
void add_about_routes(Router& router, const ServiceParts& parts);

}  // namespace sambiki
