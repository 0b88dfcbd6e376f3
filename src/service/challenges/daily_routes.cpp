#include "service/challenges/daily_routes.hpp"

#include "campaign/challenge_games.hpp"
#include "campaign/daily.hpp"
#include "core/try.hpp"
#include "notation/spelling.hpp"
#include "present/briefing.hpp"
#include "room/daily_plan.hpp"
#include "rules/forced.hpp"
#include "service/challenges/challenge_rooms.hpp"

namespace sambiki {
namespace {

Result<Response> partners_day(const Thinkers& thinkers, Date date) {
  const GamePlan plan = daily_plan(date);
  Seating seating;
  for (Chair& chair : seating.chairs) chair.bot = BotKind::partner;
  auto room = room_for(seating, plan);
  SAMBIKI_TRY(room);

  const GameSetup& setup = plan.start.setup;
  const auto partner = thinkers.partners_of(*setup.scenario).get(BotKind::partner, setup);
  Rng rng(1);
  room->start_if_full(rng);
  while (const auto seat = room->to_move()) {
    const SeatView view = room->view(seat);
    SAMBIKI_TRY(room->move(room->turn(),
                           thrifty(view, partner->choose_among(SeatSet::all(), view, rng)), rng));
  }
  const FinishedGame game = *game_to_count(*room, plan.terms, 0);
  JsonWriter out;
  write_day_result(out.begin_object().key("result"), day_result(game));
  return Response{.body = out.key("record").raw(game.record).end_object().take()};
}

void write_month(JsonWriter& out, const Calendar& calendar, Date within) {
  const auto month_of = [](Date date) { return date.text().substr(0, 7); };
  const std::string month = month_of(within);
  out.begin_array();
  for (Date date = *read_date(month + "-01"); month_of(date) == month; date = date + 1) {
    out.begin_object().field("date", date.text()).field("weekday", date.weekday());
    write_day_result(out.key("result"), calendar.on(date));
    out.end_object();
  }
  out.end_array();
}

}  // namespace

Result<Response> get_daily(const GroupCall& call) {
  const auto date = read_date(call.request.params.at(1));
  SAMBIKI_TRY(date);
  const auto today = read_date(call.request.query("today").value_or(call.request.params.at(1)));
  SAMBIKI_TRY(today);
  const Challenges& challenges = call.group.challenges;
  const GameSetup setup = daily_deal(*date).setup;

  JsonWriter out(call.request.language());
  out.begin_object().field("date", date->text()).field("weekday", date->weekday());
  write_briefing(out.key("briefing"), *setup.scenario);
  out.field("place", keyword(place_of(Seat::zero, setup.first)));
  write_day_result(out.key("result"), challenges.calendar.on(*date));
  out.field("begun", challenges.begun.contains(*date));
  out.field("streak", challenges.calendar.streak(*today));
  out.field("best_streak", challenges.calendar.best_streak());
  write_month(out.key("month"), challenges.calendar, *date);
  return Response{.body = out.end_object().take()};
}

Result<Response> get_partners_day(const GroupCall& call) {
  const auto date = read_date(call.request.params.at(1));
  SAMBIKI_TRY(date);
  if (!call.group.challenges.calendar.on(*date)) return fail("not_over.daily");
  return partners_day(call.thinkers, *date);
}

void add_daily_routes(Router& router, RoomDirectory& rooms, Thinkers& thinkers) {
  router.add_deferred(
      "GET", "/api/rooms/*/partner",
      [&rooms, &thinkers](const Request& request, const Reply& reply) -> Result<void> {
        const auto room = rooms.find(request);
        SAMBIKI_TRY(room);
        const HostedRoom& hosted = (*room)->hosted();
        const bool played = hosted.room.phase() == RoomPhase::over || !hosted.terms.slot;
        if (hosted.options.challenge() != Challenge::daily || !played)
          return fail("not_over.daily");
        const auto work = [&thinkers, date = hosted.options.group->date](const Request&) {
          return partners_day(thinkers, date);
        };
        return thinkers.questions().answer(Queue::reviews, request, work, reply);
      });
}

}  // namespace sambiki
