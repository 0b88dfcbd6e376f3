#pragma once

#include <functional>
#include <string>

#include "service/http/router.hpp"
#include "service/jobs/thinkers.hpp"
#include "service/service.hpp"

namespace sambiki {

/// Everything under /api/groups: see docs/api.md. `on_deleted` is given the group's id.
void add_group_routes(Router& router, const ServiceParts& parts, Thinkers& thinkers,
                      std::function<void(const std::string&)> on_deleted);

}  // namespace sambiki
