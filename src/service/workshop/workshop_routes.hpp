#pragma once

#include "service/jobs/thinkers.hpp"
#include "service/service.hpp"

namespace sambiki {

/// The routes of docs/api-workshop.md. They store nothing.
void add_workshop_routes(Router& router, const ServiceParts& parts, Thinkers& thinkers);

}  // namespace sambiki
