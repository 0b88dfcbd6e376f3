#include "service/games/coach_routes.hpp"

#include <memory>
#include <optional>
#include <string>
#include <utility>
#include <variant>

#include <nlohmann/json.hpp>

#include "coach/coach_json.hpp"
#include "core/try.hpp"
#include "notation/record.hpp"

namespace sambiki {
namespace {

Result<void> send_hint(RoomDirectory& rooms, Thinkers& thinkers, const Request& request,
                       const Reply& reply) {
  const auto visit = rooms.seated_visit(request);
  SAMBIKI_TRY(visit);
  const HostedRoom& hosted = visit->room->hosted();
  const Room& room = hosted.room;
  SAMBIKI_TRY(room.expects(room.turn(), *visit->viewer));
  if (hosted.terms.slot && !room.counters().helped) visit->room->note_hint();
  const double price = hosted.terms.banana_price;
  const auto advise = [setup = room.setup(), view = room.view(visit->viewer), turn = room.turn(),
                       price, language = request.language()](BotCache& bots) -> Result<Response> {
    return Response{.body = hint_json(hint(bots, setup, view, price), turn, language)};
  };
  return thinkers.consult(room.setup(), price, request, advise, reply);
}

/// What a spectator saw at the roll of the round that the request names, or else sees now.
Result<SeatView> watched_view(const Record& record, const Request& request) {
  const auto asked = request.query("round");
  if (asked && (asked->size() != 1 || *asked < "1" || *asked > std::to_string(kRounds))) {
    return fail("bad_request.round");
  }
  Game game(record.setup);
  for (const Event& event : record.events) {
    SAMBIKI_TRY(game.apply(event));
    const bool rolled = std::holds_alternative<Rolled>(event);
    if (rolled && asked == std::to_string(game.table().round() + 1)) break;
  }
  return game.view(kSpectator);
}

Result<void> send_plan(RoomDirectory& rooms, Backlog& plans, const Request& request,
                       const Reply& reply) {
  const auto found = rooms.find(request);
  SAMBIKI_TRY(found);
  const Room& room = (*found)->hosted().room;
  if (room.phase() == RoomPhase::lobby) return fail("not_playing");
  const auto view = watched_view(room.record(), request);
  SAMBIKI_TRY(view);
  // The view points at the scenario, which the setup keeps alive.
  const auto work = [setup = room.setup(), common = *view,
                     game = room.counters().games](const Request&) -> Result<Response> {
    return Response{.body = plan_json(team_plan(common), game)};
  };
  return plans.answer(Queue::checks, request, work, reply);
}

Result<Response> review_of(const Thinkers& thinkers, const Record& record, SeatSet partners,
                           SeatSet withheld, Language language) {
  auto reviewed = review(thinkers.partners_of(*record.setup.scenario), record, partners);
  SAMBIKI_TRY(reviewed);
  return Response{.body = review_json(withholding(std::move(*reviewed), withheld), language)};
}

/// A person who has shown which seat they hold.
struct Asker {
  Seat seat{};
  std::string name;
};

Result<std::optional<Asker>> asker_of(RoomDirectory& rooms, Request request) {
  const auto code = request.query("room");
  if (!code) return std::nullopt;
  request.params = {std::string(*code)};
  const auto visit = rooms.seated_visit(request);
  SAMBIKI_TRY(visit);
  const Seat seat = visit->viewer.value_or(Seat::zero);
  return Asker{seat, visit->room->hosted().room.seating.chairs[seat].name()};
}

/// The people of a stored game but the asker, if there were several.
SeatSet private_seats(const Json& game, const std::optional<Asker>& asker) {
  SeatSet people;
  SeatSet own;
  for (const Seat seat : kSeats) {
    const auto name = game.at("names").at(index(seat)).get<std::string>();
    if (!bot_named(name)) people.insert(seat);
    if (asker && asker->seat == seat && asker->name == name) own.insert(seat);
  }
  return people.size() > 1 ? people - own : SeatSet{};
}

SeatSet partner_seats(const Json& game) {
  SeatSet seats;
  for (const Seat seat : kSeats) {
    const auto name = game.at("names").at(index(seat)).get<std::string>();
    if (bot_named(name) == BotKind::partner) seats.insert(seat);
  }
  return seats;
}

/// From a list such as "0,2".
Result<SeatSet> partner_seats(const Request& request) {
  const std::string list(request.query("partners").value_or(""));
  SeatSet seats;
  for (std::size_t at = 0; at < list.size(); at += 2) {
    const bool ends_well = at + 1 == list.size() || (list[at + 1] == ',' && at + 2 < list.size());
    if (list[at] < '0' || list[at] > '2' || !ends_well) return fail("bad_request.partners");
    seats.insert(kSeats[list[at] - '0']);
  }
  return seats;
}

Result<void> send_game_review(RoomDirectory& rooms, Thinkers& thinkers, const Request& request,
                              const Reply& reply) {
  const auto stored = rooms.parts().rooms.game(request.params[0]);
  SAMBIKI_TRY(stored);
  const std::optional<std::string>& document = *stored;
  if (!document) return fail("no_such_game");
  const auto asker = asker_of(rooms, request);
  SAMBIKI_TRY(asker);
  const auto work = [&thinkers, text = *document, who = *asker](const Request& asked) {
    const Json game = Json::parse(text);
    return record_from_json(game.at("record")).and_then([&](const Record& record) {
      return review_of(thinkers, record, partner_seats(game), private_seats(game, who),
                       asked.language());
    });
  };
  return thinkers.questions().answer(Queue::reviews, request, work, reply);
}

Result<void> send_review(Thinkers& thinkers, const Request& request, const Reply& reply) {
  const auto partners = partner_seats(request);
  SAMBIKI_TRY(partners);
  const auto work = [&thinkers, seats = *partners](const Request& asked) {
    return read_record(asked.body).and_then([&](const Record& record) {
      return review_of(thinkers, record, seats, {}, asked.language());
    });
  };
  return thinkers.questions().answer(Queue::reviews, request, work, reply);
}

}  // namespace

void add_coach_routes(Router& router, RoomDirectory& rooms, Thinkers& thinkers) {
  router.add_deferred("GET", "/api/rooms/*/hint",
                      [&rooms, &thinkers](const Request& request, const Reply& reply) {
                        return send_hint(rooms, thinkers, request, reply);
                      });
  // Pages ask for plans unprompted, so those wait apart from what a player has asked for.
  const auto plans =
      std::make_shared<Backlog>(rooms.parts().platform, rooms.parts().limits.questions);
  router.add_deferred("GET", "/api/rooms/*/plan",
                      [&rooms, plans](const Request& request, const Reply& reply) {
                        return send_plan(rooms, *plans, request, reply);
                      });
  router.add_deferred("GET", "/api/games/*/review",
                      [&rooms, &thinkers](const Request& request, const Reply& reply) {
                        return send_game_review(rooms, thinkers, request, reply);
                      });
  router.add_deferred("POST", "/api/reviews",
                      [&thinkers](const Request& request, const Reply& reply) {
                        return send_review(thinkers, request, reply);
                      });
}

}  // namespace sambiki
