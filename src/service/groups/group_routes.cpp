#include "service/groups/group_routes.hpp"

#include <chrono>
#include <cstdint>
#include <memory>
#include <mutex>
#include <utility>

#include "core/try.hpp"
#include "service/challenges/daily_routes.hpp"
#include "service/challenges/logbook_routes.hpp"
#include "service/challenges/missions.hpp"
#include "service/challenges/puzzle_routes.hpp"
#include "service/groups/group_handlers.hpp"
#include "service/jobs/jobs.hpp"
#include "service/owner/recovery.hpp"

namespace sambiki {
namespace {

/// A campaign's files may come as lists of bytes, at up to four characters each.
constexpr std::size_t kCampaignBodyLimit = 5 * kMaxCampaignBytes;
constexpr std::size_t kBytesPerToken = std::size_t{512} * 1024;

class GroupRoutes : public std::enable_shared_from_this<GroupRoutes> {
 public:
  GroupRoutes(const ServiceParts& parts, Thinkers& thinkers)
      : parts_(parts),
        thinkers_(thinkers),
        platform_(parts.platform),
        groups_(parts.groups, parts.campaign),
        new_groups_(parts.limits.new_groups),
        requests_(platform_, parts.limits.group_requests),
        transfers_(platform_, parts.limits.imports_and_exports) {}

  Router::DeferredHandler for_holder(Result<Response> (*handle)(const GroupCall&), Queue queue) {
    return [self = shared_from_this(), handle, queue](Request& request,
                                                      const Reply& reply) -> Result<void> {
      if (request.token.empty()) {
        return fail("token_required.group");
      }
      const auto time = std::chrono::floor<std::chrono::seconds>(self->platform_.now()).count();
      const auto work = [self, handle, time,
                         proof = proof_for(self->parts_, request.params.at(0), request.token)](
                            const Request& asked) {
        return self->groups_.open(asked.params.at(0), proof).and_then([&](Group group) {
          return handle(
              {self->groups_, self->parts_.rooms, self->thinkers_, asked, std::move(group), time});
        });
      };
      return self->backlog(queue).answer(queue, std::move(request), work, reply);
    };
  }

  Router::DeferredHandler for_new_group(Result<Response> (*handle)(const NewGroupCall&),
                                        Queue queue) {
    return [self = shared_from_this(), handle, queue](Request& request,
                                                      const Reply& reply) -> Result<void> {
      SAMBIKI_TRY(self->take_allowance(request));
      const std::string id = random_token(self->platform_);
      const std::string secret = random_token(self->platform_);
      const auto charge = [self, client = request.client,
                           now = self->platform_.steady_now()](std::uint64_t bytes) {
        return self->borrow_allowance(client, now, bytes);
      };
      const auto work = [self, handle, id, secret, charge,
                         hash = self->platform_.hash(secret)](const Request& asked) {
        return handle({self->groups_, asked, id, secret, hash, charge});
      };
      return self->backlog(queue).answer(queue, std::move(request), work, reply);
    };
  }

 private:
  /// A large import counts as many new groups, so that one client cannot fill the disk quickly.
  Result<void> take_allowance(const Request& request) {
    const std::lock_guard lock(allowance_mutex_);
    const auto now = platform_.steady_now();
    new_groups_.sweep(now);
    for (std::size_t taken = 0; taken <= request.body.size() / kBytesPerToken; ++taken) {
      if (!new_groups_.take(request.client, now)) {
        return fail("too_many_requests.groups");
      }
    }
    return {};
  }

  /// Packed games may come to more than a whole allowance, so they leave a debt. On any thread.
  Result<void> borrow_allowance(const std::string& client, std::chrono::milliseconds now,
                                std::uint64_t bytes) {
    const std::lock_guard lock(allowance_mutex_);
    if (new_groups_.borrow(client, now, static_cast<double>(bytes) / kBytesPerToken)) return {};
    return fail("too_many_requests.groups");
  }

  Backlog& backlog(Queue queue) {
    if (queue == Queue::reviews) return thinkers_.questions();
    return queue == Queue::transfers ? transfers_ : requests_;
  }

  const ServiceParts& parts_;
  Thinkers& thinkers_;
  Platform& platform_;
  Groups groups_;
  std::mutex allowance_mutex_;
  RateLimiter new_groups_;
  Backlog requests_;
  Backlog transfers_;
};

}  // namespace

void add_group_routes(Router& router, const ServiceParts& parts, Thinkers& thinkers,
                      std::function<void(const std::string&)> on_deleted) {
  const auto routes = std::make_shared<GroupRoutes>(parts, thinkers);
  const auto add = [&](const char* method, const std::string& path,
                       Result<Response> (*handle)(const GroupCall&), Queue queue = Queue::groups) {
    router.add_deferred(method, "/api/groups/*" + path, routes->for_holder(handle, queue));
  };

  router.add_deferred("POST", "/api/groups", routes->for_new_group(create_group, Queue::groups));
  router.add_deferred("POST", "/api/groups/import",
                      routes->for_new_group(import_group, Queue::transfers), kMaxSaveBytes);
  router.add_deferred("GET", "/api/groups/*/export",
                      routes->for_holder(export_group, Queue::transfers));
  add("GET", "", get_group);
  add("PATCH", "", change_group);
  router.add_deferred("DELETE", "/api/groups/*",
                      [erase = routes->for_holder(delete_group, Queue::groups),
                       tell = std::move(on_deleted)](Request& request, const Reply& reply) {
                        return erase(request,
                                     [tell, id = request.params.at(0), reply](Response response) {
                                       if (response.status == 200) tell(id);
                                       reply(std::move(response));
                                     });
                      });

  add("GET", "/next", get_next_game);
  add("POST", "/start-over", start_group_over);
  add("GET", "/games", list_past_games);
  add("POST", "/games", score_game);
  add("GET", "/games/*", get_past_game);
  add("DELETE", "/games/*", undo_scored_game);

  add("GET", "/logbook", get_logbook);
  add("POST", "/logbook/*", review_logged_game, Queue::reviews);

  add("GET", "/daily/*", get_daily);
  add("GET", "/daily/*/partner", get_partners_day, Queue::reviews);
  add("POST", "/tower", climb_tower, Queue::reviews);
  add("POST", "/mission", pick_mission, Queue::reviews);
  add("GET", "/puzzles", list_puzzles);
  add("POST", "/puzzles/*", answer_puzzle, Queue::reviews);

  add("GET", "/campaign", get_own_campaign);
  add("POST", "/campaign/scenarios", add_own_scenario);
  add("PUT", "/campaign/scenarios/*", replace_own_scenario);
  add("PATCH", "/campaign/scenarios/*", move_own_scenario);
  router.add_deferred("PUT", "/api/groups/*/campaign",
                      routes->for_holder(put_own_campaign, Queue::groups), kCampaignBodyLimit);
}

}  // namespace sambiki
