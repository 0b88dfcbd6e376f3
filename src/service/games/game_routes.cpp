#include "service/games/game_routes.hpp"

#include <utility>

#include "core/try.hpp"
#include "notation/record.hpp"
#include "present/briefing.hpp"
#include "present/table.hpp"
#include "referee/game.hpp"
#include "referee/projection.hpp"
#include "rules/progress.hpp"
#include "service/rooms/fields.hpp"
#include "service/rooms/room_store.hpp"

namespace sambiki {
namespace {

/// Whose eyes a replay is seen through.
struct Viewpoint {
  bool open = false;
  Viewer viewer = kSpectator;
};

Result<Viewpoint> viewpoint_named(std::string_view name) {
  if (name == "open") return Viewpoint{.open = true};
  if (name == "spectator") return Viewpoint{};
  if (const auto seat = seat_named(name)) return Viewpoint{.viewer = seat};
  return fail("bad_request.seat");
}

/// `so_far` is projected afresh for each frame: a later event may unmask a boxed monkey, which the
/// seat could not see at this step.
void write_frame(JsonWriter& out, const Game& game, const Record& so_far, Viewpoint from) {
  out.begin_object().key("event");
  if (so_far.events.empty()) {
    out.value(nullptr);
  } else if (from.open) {
    write_event(out, so_far.events.back());
  } else {
    write_event(out, project(so_far, from.viewer).events.back());
  }
  write_table(out.key("table"), from.open ? game.open_view() : game.view(from.viewer));
  out.end_object();
}

Result<Response> replay_frames(std::string_view bytes, Viewpoint from, Language language) {
  const auto record = read_record(bytes);
  SAMBIKI_TRY(record);
  const auto whole = replay(*record);
  SAMBIKI_TRY(whole);

  JsonWriter out(language);
  write_record(out.begin_object().key("record"), *record);
  write_briefing(out.key("briefing"), *record->setup.scenario);
  // A record does not say that its table stopped, but this is the only place where one may.
  out.field("stopped", !whole->over() && doomed(whole->table()));
  out.field("result", keyword(whole->outcome())).key("frames").begin_array();
  Record so_far{record->setup, {}};
  Game game(record->setup);
  write_frame(out, game, so_far, from);
  for (const Event& event : record->events) {
    SAMBIKI_TRY(game.apply(event));
    so_far.events.push_back(event);
    write_frame(out, game, so_far, from);
  }
  return Response{.body = out.end_array().end_object().take()};
}

Result<Response> finished_game(RoomStore& store, const std::string& id) {
  auto game = store.game(id);
  SAMBIKI_TRY(game);
  if (!*game) return fail("no_such_game");
  return Response{.body = std::move(**game)};
}

}  // namespace

void add_game_routes(Router& router, const ServiceParts& parts, Thinkers& thinkers) {
  router.add("GET", "/api/games/*", [&parts](const Request& request) {
    return finished_game(parts.rooms, request.params[0]);
  });

  router.add_deferred("POST", "/api/replays",
                      [&thinkers](const Request& request, const Reply& reply) -> Result<void> {
                        const auto from = viewpoint_named(request.query("seat").value_or("open"));
                        SAMBIKI_TRY(from);
                        const auto work = [from = *from](const Request& asked) {
                          return replay_frames(asked.body, from, asked.language());
                        };
                        return thinkers.questions().answer(Queue::moves, request, work, reply);
                      });
}

}  // namespace sambiki
