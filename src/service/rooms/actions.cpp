#include "service/rooms/actions.hpp"

#include <algorithm>
#include <limits>

#include <nlohmann/json.hpp>

#include "core/try.hpp"
#include "notation/record.hpp"
#include "service/platform.hpp"
#include "service/rooms/fields.hpp"
#include "service/rooms/game_plan.hpp"

namespace sambiki {
namespace {

constexpr std::size_t kReactionsKept = 4;

/// A number that a client echoes. Any that fits is well formed, and merely stale if it is wrong.
int read_echo(const Field& field) {
  return field.integer(std::numeric_limits<int>::min(), std::numeric_limits<int>::max());
}

Result<void> require_over(const Room& room) {
  if (room.phase() != RoomPhase::over) return fail("not_over");
  return {};
}

}  // namespace

Result<void> act_move(const Action& action) {
  const Fields body = members_of(action.body, {"turn", "move"});
  const int turn = read_echo(body.need("turn"));
  const Json& given = body.need("move").json();
  Room& room = action.hosted.room;
  SAMBIKI_TRY(room.expects(turn, action.by));
  const auto move = move_from_json(given, action.by);
  SAMBIKI_TRY(move);
  Rng rng = fresh_rng(action.parts.platform);
  return room.move(turn, *move, rng);
}

Result<void> act_stop(const Action& action) { return action.hosted.room.stop(); }

Result<void> act_ready(const Action& action) {
  const Fields body = members_of(action.body, {"game", "ready"});
  const int game = read_echo(body.need("game"));
  const bool ready = body.find("ready") == nullptr || body.need("ready").boolean();
  Room& room = action.hosted.room;
  if (game != room.counters().games) return fail("stale_game");
  SAMBIKI_TRY(require_over(room));
  room.seating.chairs[action.by].person->ready = ready;
  // The one who asks for a game is told why there can be none.
  drop_deleted_group(action.parts, action.hosted);
  if (room.seating.all_ready()) SAMBIKI_TRY(plan_next(action.parts, action.hosted));
  return {};
}

Result<void> act_choose_next(const Action& action) {
  const Field given = members_of(action.body, {"scenario"}).need("scenario");
  HostedRoom& hosted = action.hosted;
  SAMBIKI_TRY(hosted.room.seating.require_host(action.by));
  SAMBIKI_TRY(require_over(hosted.room));
  drop_deleted_group(action.parts, hosted);
  if (hosted.options.group && !picks_scenario(hosted.options.group->mode)) {
    return fail("group_decides");
  }
  const auto choice = read_choice(action.parts, hosted.options, given);
  SAMBIKI_TRY(choice);
  SAMBIKI_TRY(plan_game(action.parts, hosted.options, *choice));
  hosted.chosen = *choice;
  hosted.room.seating.clear_ready();
  return {};
}

Result<void> act_react(const Action& action) {
  const Field given = members_of(action.body, {"reaction"}).need("reaction");
  if (std::find(kReactions.begin(), kReactions.end(), given.text()) == kReactions.end()) {
    given.refuse_type("needs_reaction");
  }
  auto& reactions = action.hosted.reactions;
  if (reactions.size() >= kReactionsKept) reactions.erase(reactions.begin());
  reactions.push_back({action.hosted.version, action.by, given.text()});
  return {};
}

Result<void> act_assign_seat(const Action& action) {
  const auto bot = find_player(members_of(action.body, {"player"}).need("player").text());
  SAMBIKI_TRY(bot);

  Room& room = action.hosted.room;
  SAMBIKI_TRY(room.seating.assign(action.by, action.target, *bot));
  if (!*bot && room.phase() == RoomPhase::playing) {
    return fail("game_in_progress");
  }
  return {};
}

Result<void> act_vacate_seat(const Action& action) {
  return action.hosted.room.vacate(action.by, action.target, BotKind::partner);
}

Result<void> act_hand_over(const Action& action) {
  const std::string token = read_token(members_of(action.body, {"token"}).need("token"));
  return action.hosted.room.seating.hand_over(action.by, action.parts.platform.hash(token));
}

Result<void> act_add_stand_in(const Action& action) {
  const Fields body = members_of(action.body, {"bot"});
  const auto bot =
      body.find("bot") != nullptr ? find_bot(body.need("bot").text()) : BotKind::partner;
  SAMBIKI_TRY(bot);
  return action.hosted.room.seating.set_stand_in(action.by, action.target, *bot);
}

Result<void> act_remove_stand_in(const Action& action) {
  return action.hosted.room.seating.set_stand_in(action.by, action.target, std::nullopt);
}

Result<void> act_answer_claim(const Action& action) {
  const Fields body = members_of(action.body, {"id", "allow"});
  const int id = read_echo(body.need("id"));
  const bool allow = body.need("allow").boolean();
  return action.hosted.room.seating.answer_claim(action.by, action.target, id, allow);
}

}  // namespace sambiki
