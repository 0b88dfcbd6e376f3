#pragma once

#include "notation/field.hpp"
#include "service/rooms/hosted_room.hpp"
#include "service/service.hpp"

namespace sambiki {

/// The room that the body of POST /api/rooms asks for, still without a code.
Result<HostedRoom> requested_room(const ServiceParts& parts, const Field& request);

}  // namespace sambiki
