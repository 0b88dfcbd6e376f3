#include "service/challenges/logbook_routes.hpp"

#include <algorithm>
#include <cmath>
#include <optional>
#include <vector>

#include "campaign/stars.hpp"
#include "coach/review.hpp"
#include "core/try.hpp"
#include "notation/record.hpp"
#include "words/names.hpp"
#include "words/phrase.hpp"

namespace sambiki {
namespace {

struct Judgement {
  std::optional<int> accuracy = {};
  std::vector<LoggedFind> finds = {};
};

/// Its people's accuracy is kept only as a whole, since faults are private.
Result<Judgement> judge_people(const Thinkers& thinkers, const FinishedGame& game, SeatSet people) {
  if (game.record.empty()) return Judgement{};
  const auto record = read_record(game.record);
  SAMBIKI_TRY(record);
  const auto reviewed = review(thinkers.partners_of(*record->setup.scenario), *record);
  SAMBIKI_TRY(reviewed);
  const auto in_points = [](double chance) { return static_cast<int>(std::lround(100 * chance)); };
  Judgement judgement;
  double sum = 0;
  int choices = 0;
  for (const Seat seat : kSeats) {
    if (!people.contains(seat)) continue;
    const Credit& credit = reviewed->credit[seat];
    sum += credit.accuracy.value_or(0) * credit.choices;
    choices += credit.choices;
    if (const auto& find = credit.find) {
      judgement.finds.push_back({game.key, game.time, static_cast<int>(find->event), seat,
                                 game.names.at(index(seat)), game.slot.name,
                                 capitalised(move_text(find->move)), in_points(find->gain)});
    }
  }
  if (choices > 0) judgement.accuracy = in_points(sum / choices);
  return judgement;
}

Result<LoggedGame> logged_game(const Group& group, const std::string& key) {
  const auto& games = group.logbook.games;
  const auto found = std::find_if(games.begin(), games.end(),
                                  [&](const LoggedGame& game) { return game.key == key; });
  if (found == games.end()) return fail("no_such_game.group");
  return *found;
}

/// Has the coach judge the game, unless it has already.
Result<Response> stars_earned(GroupStore& store, const Thinkers& thinkers, const std::string& id,
                              const std::string& key) {
  const auto entry = [&](const Group& group) { return logged_game(group, key); };
  auto logged = store.group(id).and_then(entry);
  SAMBIKI_TRY(logged);
  const auto past = store.game(id, key);
  SAMBIKI_TRY(past);
  // An export that was too large may have left the game out.
  const FinishedGame game = *past ? (*past)->game : FinishedGame{.key = key};
  if (!logged->reviewed) {
    const auto judgement = judge_people(thinkers, game, logged->people);
    SAMBIKI_TRY(judgement);
    const auto changed = store.update(id, [&](Group& group) {
      log_review(group, game, judgement->accuracy, judgement->finds);
      return Result<void>();
    });
    logged = changed.and_then(entry);
    SAMBIKI_TRY(logged);
  }
  JsonWriter out;
  out.begin_object().field("stars", stars_of(game, *logged)).field("accuracy", logged->accuracy);
  return Response{.body = out.field("star_accuracy", kStarAccuracy).end_object().take()};
}

}  // namespace

Result<Response> get_logbook(const GroupCall& call) {
  JsonWriter out(call.request.language());
  out.begin_object().key("games").begin_array();
  for (const LoggedGame& game : call.group.logbook.games) {
    out.begin_object().field("key", game.key).field("time", game.time);
    out.field("reviewed", game.reviewed).field("accuracy", game.accuracy).end_object();
  }
  out.end_array().key("finds").begin_array();
  for (const LoggedFind& find : call.group.logbook.finds) {
    out.begin_object().field("key", find.key).field("time", find.time).field("event", find.event);
    out.field("seat", find.seat).field("player", find.player).field("scenario", find.scenario);
    out.field("move", find.move).field("points", find.points).end_object();
  }
  const Challenges& challenges = call.group.challenges;
  out.end_array().field("floors", challenges.tower.best).field("missions", challenges.missions.won);
  out.field("puzzles", challenges.puzzles.size());
  out.field("best_streak", challenges.calendar.best_streak());
  return Response{.body = out.end_object().take()};
}

Result<Response> review_logged_game(const GroupCall& call) {
  return stars_earned(call.groups.store(), call.thinkers, call.group.id, call.request.params.at(1));
}

void add_logbook_routes(Router& router, RoomDirectory& rooms, Thinkers& thinkers) {
  router.add_deferred(
      "POST", "/api/rooms/*/stars",
      [&rooms, &thinkers](const Request& request, const Reply& reply) -> Result<void> {
        const auto visit = rooms.seated_visit(request);
        SAMBIKI_TRY(visit);
        const HostedRoom& hosted = visit->room->hosted();
        if (hosted.room.phase() != RoomPhase::over) return fail("not_over");
        if (!hosted.options.group) return fail("no_such_game.group");
        const auto work = [&store = rooms.parts().groups, &thinkers, id = hosted.options.group->id,
                           key = hosted.terms.id](const Request&) {
          return stars_earned(store, thinkers, id, key);
        };
        return thinkers.questions().answer(Queue::reviews, request, work, reply);
      });
}

}  // namespace sambiki
