#pragma once

#include "service/jobs/thinkers.hpp"
#include "service/service.hpp"

namespace sambiki {

/// The routes of the workshop. They store nothing.
void add_workshop_routes(Router& router, const ServiceParts& parts, Thinkers& thinkers);

}  // namespace sambiki
