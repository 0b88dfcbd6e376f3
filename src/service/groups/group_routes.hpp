#pragma once

#include "service/http/router.hpp"
#include "service/service.hpp"

namespace sambiki {

/// Everything under /api/groups: see docs/api.md.
void add_group_routes(Router& router, const ServiceParts& parts);

}  // namespace sambiki
