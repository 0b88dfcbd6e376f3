#include "service/games/coach_routes.hpp"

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
  const double price = hosted.terms.banana_price;
  const auto advise = [setup = room.setup(), view = room.view(visit->viewer), turn = room.turn(),
                       price, language = request.language()](BotCache& bots) -> Result<Response> {
    return Response{.body = hint_json(hint(bots, setup, view, price), turn, language)};
  };
  return thinkers.consult(room.setup(), price, request, advise, reply);
}

Result<Response> review_of(const Thinkers& thinkers, const Request& request) {
  const auto record = read_record(request.body);
  SAMBIKI_TRY(record);
  const auto reviewed = review(thinkers.partners_of(*record->setup.scenario), *record);
  SAMBIKI_TRY(reviewed);
  return Response{.body = review_json(*reviewed, request.language())};
}

}  // namespace

void add_coach_routes(Router& router, RoomDirectory& rooms, Thinkers& thinkers) {
  router.add_deferred("GET", "/api/rooms/*/hint",
                      [&rooms, &thinkers](const Request& request, const Reply& reply) {
                        return send_hint(rooms, thinkers, request, reply);
                      });
  router.add_deferred(
      "POST", "/api/reviews", [&thinkers](const Request& request, const Reply& reply) {
        const auto work = [&thinkers](const Request& asked) { return review_of(thinkers, asked); };
        return thinkers.questions().answer(Queue::reviews, request, work, reply);
      });
}

}  // namespace sambiki
