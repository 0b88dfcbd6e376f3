#pragma once

#include "service/service.hpp"

namespace sambiki {

/// The routes under /api/owner, which only the holder of the computer's key may use.
void add_owner_routes(Router& router, const ServiceParts& parts);

}  // namespace sambiki
