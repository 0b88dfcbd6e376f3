#include "room/series.hpp"

#include <memory>
#include <utility>

#include "notation/record.hpp"

namespace sambiki {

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
  if (room.phase() != RoomPhase::over || room.counters().abandoned || !terms.slot)
    return std::nullopt;
  FinishedGame game{.key = terms.id,
                    .slot = *terms.slot,
                    .won = room.outcome() == Outcome::won,
                    .bananas_left = room.table().bananas(),
                    .last_winner = room.last_winner(),
                    .time = time,
                    .record = record_to_text(room.record())};
  for (const Seat seat : kSeats) game.names[index(seat)] = room.player_name(seat);
  return game;
}

}  // namespace sambiki
