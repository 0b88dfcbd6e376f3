#include "service/owner/owner_routes.hpp"

#include <algorithm>

#include <nlohmann/json.hpp>

#include "core/try.hpp"
#include "notation/json_writer.hpp"
#include "service/jobs/jobs.hpp"
#include "service/owner/recovery.hpp"

namespace sambiki {
namespace {

/// Being on loopback proves nothing, since a proxy brings strangers from there.
Result<void> check_owner(const ServiceParts& parts, const Request& request) {
  if (request.token.empty()) {
    return fail("token_required.owner");
  }
  const std::string& key = parts.computer->owner_key;
  // Digests are compared, so that the time it takes tells nothing of the key.
  if (key.empty() || parts.platform.hash(request.token) != parts.platform.hash(key)) {
    return fail("bad_token.owner");
  }
  return {};
}

Response describe_computer(const Computer& computer) {
  JsonWriter out;
  out.begin_object().field("system", computer.system).field("shared", computer.shared);
  out.field("can_change", computer.share != nullptr).field("public_url", computer.public_url);
  return {.body = out.end_object().take()};
}

Result<Response> change_sharing(const Computer& computer, const Request& request) {
  const auto body = json_body(request);
  SAMBIKI_TRY(body);
  const auto wanted = body->find("shared");
  if (wanted == body->end() || !wanted->is_boolean()) {
    return fail("bad_request.shared");
  }
  if (*wanted != computer.shared) {
    if (!computer.share) {
      return fail("sharing_fixed");
    }
    SAMBIKI_TRY(computer.share(wanted->get<bool>()));
  }
  return describe_computer(computer);
}

Response list_served_groups(const ServiceParts& parts, const std::vector<Group>& groups) {
  constexpr std::size_t kMostListed = 500;
  JsonWriter out;
  out.begin_array();
  for (std::size_t back = 1; back <= std::min(groups.size(), kMostListed); ++back) {
    const Group& group = groups[groups.size() - back];
    out.begin_object().field("id", group.id).field("secret", recovery_secret(parts, group.id));
    out.field("name", group.name).field("games", group.games).end_object();
  }
  return {.body = out.end_array().take()};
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
  router.add_deferred(
      "GET", "/api/owner/groups", [&parts](const Request& request, const Reply& reply) {
        return check_owner(parts, request).map([&] {
          run_job(
              parts.platform, Queue::groups, [&parts] { return parts.groups.groups(); },
              [&parts, reply](const Result<std::vector<Group>>& groups) {
                reply(groups ? list_served_groups(parts, *groups) : refusal(groups.error()));
              });
        });
      });
}

}  // namespace sambiki
