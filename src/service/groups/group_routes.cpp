#include "service/groups/group_routes.hpp"

#include <chrono>
#include <functional>
#include <memory>
#include <utility>

#include "core/try.hpp"
#include "service/groups/group_handlers.hpp"
#include "service/platform.hpp"

namespace sambiki {
namespace {

/// A campaign's files may come as lists of bytes, at up to four characters each.
constexpr std::size_t kCampaignBodyLimit = 5 * kMaxCampaignBytes;

class GroupRoutes : public std::enable_shared_from_this<GroupRoutes> {
 public:
  explicit GroupRoutes(const ServiceParts& parts)
      : platform_(parts.platform),
        groups_(parts.groups, parts.campaign),
        new_groups_(parts.limits.new_groups),
        most_waiting_(parts.limits.group_requests),
        most_saves_(parts.limits.imports_and_exports) {}

  Router::DeferredHandler for_holder(Result<Response> (*handle)(const GroupCall&), Lane lane) {
    return [self = shared_from_this(), handle, lane](const Request& request,
                                                     const Reply& reply) -> Result<void> {
      if (request.token.empty()) {
        return fail("token_required", "send the group's secret as a bearer token");
      }
      const auto time = std::chrono::floor<std::chrono::seconds>(self->platform_.now()).count();
      const std::string hash = self->platform_.hash(request.token);
      return self->answer_later(lane, reply, [self, handle, request, hash, time] {
        return self->groups_.open(request.params.at(0), hash).and_then([&](Group group) {
          return handle({self->groups_, request, std::move(group), time});
        });
      });
    };
  }

  Router::DeferredHandler for_new_group(Result<Response> (*handle)(const NewGroupCall&),
                                        Lane lane) {
    return [self = shared_from_this(), handle, lane](const Request& request, const Reply& reply) {
      return self->take_allowance(request).and_then([&] {
        const std::string id = random_token(self->platform_);
        const std::string secret = random_token(self->platform_);
        const std::string hash = self->platform_.hash(secret);
        return self->answer_later(lane, reply, [self, handle, request, id, secret, hash] {
          return handle({self->groups_, request, id, secret, hash});
        });
      });
    };
  }

 private:
  /// A large import counts as many new groups, so that one client cannot fill the disk quickly.
  Result<void> take_allowance(const Request& request) {
    constexpr std::size_t kBytesPerToken = std::size_t{512} * 1024;
    const auto now = platform_.steady_now();
    new_groups_.sweep(now);
    for (std::size_t taken = 0; taken <= request.body.size() / kBytesPerToken; ++taken) {
      if (!new_groups_.take(request.client, now)) {
        return fail("too_many_requests", "too many new groups from this address; try again later");
      }
    }
    return {};
  }

  /// Waiting for the disk, or reading a large save, must not hold up the games.
  Result<void> answer_later(Lane lane, const Reply& reply, std::function<Result<Response>()> work) {
    std::size_t& waiting = lane == Lane::storage ? waiting_ : waiting_saves_;
    if (waiting >= (lane == Lane::storage ? most_waiting_ : most_saves_)) {
      return fail("busy", "the server is busy; try again in a moment");
    }
    ++waiting;
    const auto answer = std::make_shared<Result<Response>>();
    platform_.run(
        lane, [answer, work = std::move(work)] { *answer = work(); },
        [self = shared_from_this(), &waiting, answer, reply] {
          --waiting;
          reply(*answer ? std::move(**answer) : refusal(answer->error()));
        });
    return {};
  }

  Platform& platform_;
  Groups groups_;
  RateLimiter new_groups_;
  std::size_t most_waiting_;
  std::size_t most_saves_;
  std::size_t waiting_ = 0;
  std::size_t waiting_saves_ = 0;
};

}  // namespace

void add_group_routes(Router& router, const ServiceParts& parts) {
  const auto routes = std::make_shared<GroupRoutes>(parts);
  const auto add = [&](const char* method, const std::string& path, auto handle) {
    router.add_deferred(method, "/api/groups/*" + path, routes->for_holder(handle, Lane::storage));
  };

  router.add_deferred("POST", "/api/groups", routes->for_new_group(create_group, Lane::storage));
  router.add_deferred("POST", "/api/groups/import",
                      routes->for_new_group(import_group, Lane::reports), kMaxSaveBytes);
  router.add_deferred("GET", "/api/groups/*/export",
                      routes->for_holder(export_group, Lane::reports));
  add("GET", "", get_group);
  add("PATCH", "", change_group);
  add("DELETE", "", delete_group);

  add("GET", "/next", get_next_game);
  add("POST", "/start-over", start_group_over);
  add("GET", "/games", list_past_games);
  add("POST", "/games", score_game);
  add("GET", "/games/*", get_past_game);
  add("DELETE", "/games/*", undo_scored_game);

  add("GET", "/campaign", get_own_campaign);
  add("POST", "/campaign/scenarios", add_own_scenario);
  router.add_deferred("PUT", "/api/groups/*/campaign",
                      routes->for_holder(put_own_campaign, Lane::storage), kCampaignBodyLimit);
}

}  // namespace sambiki
