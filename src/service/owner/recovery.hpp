#pragma once

#include <string>

#include "service/groups/groups.hpp"
#include "service/service.hpp"

namespace sambiki {

/// A second secret for a group, which only the computer's owner can work out. The first is kept
/// only as a digest, and replacing it would shut out the devices that still hold it.
std::string recovery_secret(const ServiceParts& parts, const std::string& group);

GroupProof proof_for(const ServiceParts& parts, const std::string& group,
                     const std::string& secret);

}  // namespace sambiki
