#include "service/rooms/routes.hpp"

#include <charconv>
#include <utility>

#include <nlohmann/json.hpp>

#include "core/try.hpp"
#include "service/rooms/actions.hpp"
#include "service/rooms/fields.hpp"
#include "service/rooms/game_plan.hpp"
#include "service/rooms/newcomers.hpp"
#include "service/rooms/open_room.hpp"

namespace sambiki {
namespace {

constexpr const char* kSocketRoute = "/api/rooms/*/socket";

using Act = Result<void> (*)(const Action&);

/// Has a seat's action made and saved, and answers with the new state.
Result<void> perform(const ServiceParts& parts, Act act, const Visit& visit, const Request& request,
                     const Reply& reply) {
  const auto target = request.params.size() > 1 ? seat_in_path(request) : *visit.viewer;
  SAMBIKI_TRY(target);
  auto body = json_body(request);
  SAMBIKI_TRY(body);

  auto edit = [&parts, act, key = visit.key, target = *target,
               body = std::move(*body)](HostedRoom& hosted) -> Result<void> {
    // The seat may have been lost while this waited its turn.
    const auto by = hosted.room.seating.seat_with(key);
    SAMBIKI_TRY(by);
    SAMBIKI_TRY(read_request(body, [&](const Field& field) {
      return act({parts, hosted, *by, target, field});
    }));
    return begin_if_due(parts, hosted);
  };
  visit.room->change(
      std::move(edit), [visit, reply, language = request.language()](const Result<void>& outcome) {
        if (!outcome) return reply(refusal(outcome.error()));
        const bool seated = visit.room->hosted().room.seating.seat_with(visit.key).has_value();
        reply({.body = *visit.room->state(seated ? visit.viewer : kSpectator, language)});
      });
  return {};
}

Result<void> make_room(RoomDirectory& rooms, const Request& request, const Reply& reply) {
  const auto body = json_body(request);
  SAMBIKI_TRY(body);
  auto hosted =
      read_request(*body, [&](const Field& field) { return requested_room(rooms.parts(), field); });
  SAMBIKI_TRY(hosted);
  return rooms.open(std::move(*hosted), request.client, reply);
}

Result<void> open_room(RoomDirectory& rooms, const Request& request, const Reply& reply) {
  const Json::json_pointer group("/group/id");
  const auto body = json_body(request);
  if (body && body->contains(group) && body->at(group).is_string()) {
    return rooms.after_campaign(body->at(group).get<std::string>(), make_room, request, reply);
  }
  return make_room(rooms, request, reply);
}

Result<void> send_state(RoomDirectory& rooms, const Request& request, const Reply& reply) {
  const auto visit = rooms.visit(request);
  SAMBIKI_TRY(visit);
  const auto since = request.query("since");
  if (!since) {
    reply({.body = *visit->room->state(visit->viewer, request.language())});
    return {};
  }
  int events = -1;
  const char* const end = since->data() + since->size();
  if (std::from_chars(since->data(), end, events).ptr != end || events < 0) {
    return fail("bad_request.since");
  }
  reply({.body = visit->room->state_since(visit->viewer, request.language(), events)});
  return {};
}

Result<void> send_glance(RoomDirectory& rooms, const Request& request, const Reply& reply) {
  const auto room = rooms.find(request);
  SAMBIKI_TRY(room);
  const HostedRoom& hosted = (*room)->hosted();
  SAMBIKI_TRY(hosted.room.seating.seat_with(rooms.parts().platform.hash(request.token)));
  reply({.body = glance_at(rooms.parts(), hosted, request.language())});
  return {};
}

Result<void> send_reaction(RoomDirectory& rooms, const Request& request, const Reply& reply) {
  const auto visit = rooms.seated_visit(request);
  SAMBIKI_TRY(visit);
  if (!visit->room->may_react(*visit->viewer)) {
    return fail("too_many_requests.reactions");
  }
  return perform(rooms.parts(), act_react, *visit, request, reply);
}

}  // namespace

void add_room_routes(Router& router, RoomDirectory& rooms) {
  const auto add = [&](const char* method, const char* pattern, auto handler) {
    router.add_deferred(method, pattern,
                        [&rooms, handler](const Request& request, const Reply& reply) {
                          return rooms.when_ready(handler, request, reply);
                        });
  };
  const auto add_action = [&](const char* method, const char* pattern, Act act) {
    router.add_deferred(method, pattern, [&rooms, act](const Request& request, const Reply& reply) {
      return rooms.seated_visit(request).and_then(
          [&](const Visit& visit) { return perform(rooms.parts(), act, visit, request, reply); });
    });
  };

  router.add_deferred("POST", "/api/rooms", [&rooms](const Request& request, const Reply& reply) {
    return open_room(rooms, request, reply);
  });
  add("GET", "/api/rooms/*", send_state);
  add("GET", "/api/rooms/*/glance", send_glance);
  add("POST", "/api/rooms/*/seats", sit_down);
  add("POST", "/api/rooms/*/seats/*/claim", claim_seat);
  add("POST", "/api/rooms/*/reactions", send_reaction);
  add_action("POST", "/api/rooms/*/moves", act_move);
  add_action("POST", "/api/rooms/*/stop", act_stop);
  add_action("POST", "/api/rooms/*/ready", act_ready);
  add_action("PUT", "/api/rooms/*/next", act_choose_next);
  add_action("PUT", "/api/rooms/*/token", act_hand_over);
  add_action("PUT", "/api/rooms/*/seats/*", act_assign_seat);
  add_action("DELETE", "/api/rooms/*/seats/*", act_vacate_seat);
  add_action("PUT", "/api/rooms/*/seats/*/stand-in", act_add_stand_in);
  add_action("DELETE", "/api/rooms/*/seats/*/stand-in", act_remove_stand_in);
  add_action("PUT", "/api/rooms/*/seats/*/claim", act_answer_claim);
  router.add("GET", kSocketRoute,
             [](const Request&) -> Result<Response> { return fail("upgrade_required"); });
}

Result<Watch> watch_room(RoomDirectory& rooms, const Request& request, Watcher watcher) {
  auto params = match_path(kSocketRoute, request.path());
  if (!params) return fail("no_such_route.socket");
  Request routed = request;
  routed.params = std::move(*params);
  const auto visit = rooms.visit(routed);
  SAMBIKI_TRY(visit);
  watcher.language = request.language();
  return visit->room->watch(watcher, visit->viewer, visit->key);
}

}  // namespace sambiki
