#include "service/owner/recovery.hpp"

#include "service/platform.hpp"

namespace sambiki {

std::string recovery_secret(const ServiceParts& parts, const std::string& group) {
  return parts.platform.hash(parts.computer->owner_key + '/' + group);
}

GroupProof proof_for(const ServiceParts& parts, const std::string& group,
                     const std::string& secret) {
  GroupProof proof{parts.platform.hash(secret)};
  proof.from_owner = !parts.computer->owner_key.empty() &&
                     proof.digest == parts.platform.hash(recovery_secret(parts, group));
  return proof;
}

}  // namespace sambiki
