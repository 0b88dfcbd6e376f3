#include "service/service.hpp"

#include <utility>

#include "service/about_routes.hpp"
#include "service/challenges/daily_routes.hpp"
#include "service/challenges/logbook_routes.hpp"
#include "service/challenges/puzzle_routes.hpp"
#include "service/games/coach_routes.hpp"
#include "service/games/game_routes.hpp"
#include "service/groups/group_routes.hpp"
#include "service/owner/owner_routes.hpp"
#include "service/rooms/directory.hpp"
#include "service/rooms/routes.hpp"
#include "service/workshop/workshop_routes.hpp"

namespace sambiki {

struct Service::State {
  explicit State(ServiceParts given) : parts(std::move(given)) {
    add_about_routes(router, parts);
    add_owner_routes(router, parts);
    add_room_routes(router, rooms);
    add_coach_routes(router, rooms, thinkers);
    add_game_routes(router, parts, thinkers);
    add_daily_routes(router, rooms, thinkers);
    add_logbook_routes(router, rooms, thinkers);
    add_puzzle_routes(router, parts);
    add_group_routes(router, parts, thinkers,
                     [this](const std::string& id) { rooms.group_deleted(id); });
    add_workshop_routes(router, parts, thinkers);
  }

  ServiceParts parts;
  Thinkers thinkers{parts};
  RoomDirectory rooms{parts, thinkers};
  Router router;
};

Service::Service(ServiceParts parts) : state_(std::make_unique<State>(std::move(parts))) {}

Service::~Service() = default;

void Service::handle(Request request, const Reply& reply) {
  state_->router.dispatch(std::move(request), reply);
}

Result<Watch> Service::watch(const Request& request, Watcher watcher) {
  return watch_room(state_->rooms, request, std::move(watcher));
}

void Service::tick() { state_->rooms.tick(); }

const Router& Service::router() const { return state_->router; }

std::size_t Service::rooms_in_memory() const { return state_->rooms.size(); }

}  // namespace sambiki
