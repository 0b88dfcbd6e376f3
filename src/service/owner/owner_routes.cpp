#include "service/owner/owner_routes.hpp"

#include <nlohmann/json.hpp>

#include "core/try.hpp"
#include "notation/json.hpp"
#include "service/platform.hpp"

namespace sambiki {
namespace {

/// Being on loopback proves nothing, since a proxy brings strangers from there.
Result<void> check_owner(const ServiceParts& parts, const Request& request) {
  if (request.token.empty()) {
    return fail("token_required", "send the owner's key as a bearer token");
  }
  const std::string& key = parts.computer->owner_key;
  // Digests are compared, so that the time it takes tells nothing of the key.
  if (key.empty() || parts.platform.hash(request.token) != parts.platform.hash(key)) {
    return fail("bad_token", "that is not the owner's key");
  }
  return {};
}

Response describe_computer(const Computer& computer) {
  return json_response({{"system", computer.system},
                        {"shared", computer.shared},
                        {"can_change", computer.share != nullptr},
                        {"public_url", computer.public_url ? Json(*computer.public_url) : Json()}});
}

Result<Response> change_sharing(const Computer& computer, const Request& request) {
  const auto body = json_body(request);
  SAMBIKI_TRY(body);
  const auto wanted = body->find("shared");
  if (wanted == body->end() || !wanted->is_boolean()) {
    return fail("bad_request", "\"shared\" must be true or false");
  }
  if (*wanted != computer.shared) {
    if (!computer.share) {
      return fail("sharing_fixed", "--host or --public-url has decided who can reach this server");
    }
    SAMBIKI_TRY(computer.share(wanted->get<bool>()));
  }
  return describe_computer(computer);
}

}  // namespace

void add_owner_routes(Router& router, const ServiceParts& parts) {
  router.add("GET", "/api/owner", [&parts](const Request& request) {
    return check_owner(parts, request).map([&] { return describe_computer(*parts.computer); });
  });
  router.add("PATCH", "/api/owner", [&parts](const Request& request) {
    return check_owner(parts, request).and_then([&] {
      return change_sharing(*parts.computer, request);
    });
  });
}

}  // namespace sambiki
