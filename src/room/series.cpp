#include "room/series.hpp"

#include <memory>
#include <utility>

#include "notation/record.hpp"

namespace sambiki {
namespace {

Conduct conduct_in(const Room& room) {
  const Room::Counters& counters = room.counters();
  Conduct conduct{.unaided = !counters.helped, .abandoned = counters.abandoned};
  for (const Seat seat : kSeats) {
    if (room.seating.chairs[seat].person && !counters.leavers[seat]) conduct.people.insert(seat);
  }
  Game game(room.setup());
  for (const Event& event : room.record().events) {
    if (!game.apply(event) || game.over()) break;
    const int round = game.table().round();
    if (round > conduct.rounds_alive && !doomed(game.table())) conduct.rounds_alive = round;
  }
  return conduct;
}

}  // namespace

GamePlan plan_for_group(const NextGame& next, std::optional<Seat> first) {
  if (next.first) first = next.first;
  const GameSetup setup{std::make_shared<const Scenario>(next.scenario), first.value_or(Seat::zero),
                        next.slot.bananas};
  return {
      .start = {setup, {}},
      .by_lots = !first,
      .terms = {.number = next.slot.number, .banana_price = next.banana_price, .slot = next.slot}};
}

Result<Room> room_for(Seating seating, const GamePlan& plan) {
  Result<Room> room = Room::resume(std::move(seating), plan.start, {});
  if (room) room->deal_seed = plan.deal_seed;
  return room;
}

Result<void> begin_next(Room& room, const GamePlan& plan, Rng& rng) {
  room.deal_seed = plan.deal_seed;
  return room.play_next(plan.start, rng);
}

std::optional<FinishedGame> game_to_count(const Room& room, const GameTerms& terms,
                                          std::int64_t time) {
  if (room.phase() != RoomPhase::over || !terms.slot) return std::nullopt;
  if (room.counters().abandoned && !room.deal_seed) return std::nullopt;
  FinishedGame game{.key = terms.id,
                    .slot = *terms.slot,
                    .won = room.outcome() == Outcome::won,
                    .bananas_left = room.table().bananas(),
                    .last_winner = room.last_winner(),
                    .time = time,
                    .record = record_to_text(room.record()),
                    .conduct = conduct_in(room)};
  for (const Seat seat : kSeats) game.names[index(seat)] = room.player_name(seat);
  return game;
}

}  // namespace sambiki
