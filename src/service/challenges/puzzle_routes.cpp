#include "service/challenges/puzzle_routes.hpp"

#include <nlohmann/json.hpp>

#include "core/try.hpp"
#include "lab/puzzles/explanation.hpp"
#include "notation/record.hpp"
#include "notation/spelling.hpp"
#include "service/rooms/fields.hpp"
#include "service/rooms/game_plan.hpp"
#include "service/rooms/room_state.hpp"
#include "words/names.hpp"
#include "words/phrase.hpp"

namespace sambiki {
namespace {

void write_puzzle_label(JsonWriter& out, const Puzzle& puzzle) {
  out.field("id", puzzle.id).field("idea", keyword(puzzle.idea)).field("level", puzzle.level);
}

/// The state of a room that nobody opens, so that the page draws it as it does any game.
Result<Response> show_puzzle(const ServiceParts& parts, const Request& request) {
  const auto puzzle = find_puzzle(request.params.at(0));
  SAMBIKI_TRY(puzzle);
  Seating seating;
  for (Chair& chair : seating.chairs) chair.bot = BotKind::partner;
  seating.chairs[kPuzzleSeat] = {.person = Person{}};
  const auto room = Room::resume(seating, (*puzzle)->record, {.games = 1});
  SAMBIKI_TRY(room);
  const HostedRoom hosted{.code = (*puzzle)->id, .room = *room};

  JsonWriter out;
  write_puzzle_label(out.begin_object(), **puzzle);
  out.key("state").raw(*RoomStates(parts, hosted, request.language()).state(hosted, kPuzzleSeat));
  return Response{.body = out.end_object().take()};
}

Result<Move> puzzle_move(const Puzzle& puzzle, const Field& body) {
  const auto move = move_from_json(members_of(body, {"move"}).need("move").json(), kPuzzleSeat);
  SAMBIKI_TRY(move);
  Rng rng(1);
  return replay(puzzle.record)->make(*move, rng).map([&](const Event&) { return *move; });
}

}  // namespace

Result<Response> list_puzzles(const GroupCall& call) {
  JsonWriter out;
  out.begin_array();
  for (const Puzzle& puzzle : puzzles()) {
    write_puzzle_label(out.begin_object(), puzzle);
    out.field("solved", call.group.challenges.puzzles.contains(puzzle.id)).end_object();
  }
  return Response{.body = out.end_array().take()};
}

Result<Response> answer_puzzle(const GroupCall& call) {
  const auto found = find_puzzle(call.request.params.at(1));
  SAMBIKI_TRY(found);
  const Puzzle& puzzle = **found;
  const auto body = json_body(call.request);
  SAMBIKI_TRY(body);
  const auto move =
      read_request(*body, [&](const Field& field) { return puzzle_move(puzzle, field); });
  SAMBIKI_TRY(move);
  if (*move == puzzle.answer) {
    SAMBIKI_TRY(call.groups.store().update(call.group.id, [&](Group& group) {
      auto& solved = group.challenges.puzzles;
      if (solved.size() >= kMostPuzzlesSolved) {
        std::erase_if(solved, [](const std::string& id) { return !find_puzzle(id); });
      }
      solved.insert(puzzle.id);
      return Result<void>();
    }));
  }

  const Explanation explanation = explain(puzzle);
  JsonWriter out(call.request.language());
  out.begin_object().field("right", *move == puzzle.answer).field("why", explanation.why);
  out.key("options").begin_array();
  for (const Upshot& option : explanation.options) {
    write_move(out.begin_object().key("move"), option.move);
    out.field("label", capitalised(move_text(option.move))).field("chosen", option.move == *move);
    out.field("chance", option.chance).field("takes", option.takes).end_object();
  }
  return Response{.body = out.end_array().end_object().take()};
}

Result<GamePlan> plan_puzzle(const Puzzle* puzzle) {
  return plan_practice(puzzle->record, static_cast<int>(puzzle->record.events.size()));
}

void add_puzzle_routes(Router& router, const ServiceParts& parts) {
  router.add("GET", "/api/puzzles/*",
             [&parts](const Request& request) { return show_puzzle(parts, request); });
}

}  // namespace sambiki
