#include "referee/set_luck.hpp"

#include <cstdint>
#include <stdexcept>

namespace sambiki {
namespace {

/// One for each use that a seat has in a round: a colour's poses, and then each of its own moves.
Rng luck_stream(int seed, int round, Seat seat, int use) {
  return Rng(static_cast<std::uint64_t>(seed),
             static_cast<std::uint64_t>((round + 1) << 16 | index(seat) << 8 | use));
}

Event set_chance(const Game& game, int seed) {
  const Table& table = game.table();
  if (table.phase() == Phase::deal) {
    Rng rng(static_cast<std::uint64_t>(seed));
    return Dealt{shuffle(rng)};
  }
  const Roller roller(table.scenario().pose_chances());
  const SeatView truth = game.open_view();
  Rolled rolled;
  for (const Seat seat : kSeats) {
    for (const Colour colour : kColours) {
      Rng rng = luck_stream(seed, table.round(), seat, index(colour));
      Split one;
      one.add(colour);
      for (int held = truth.hands[seat].split().count(colour); held > 0; --held) {
        rolled.hands[seat].add(roller.roll(one, rng).monkeys().front());
      }
    }
  }
  return rolled;
}

}  // namespace

Event draw_set(Game& game, int seed) {
  const Event event = set_chance(game, seed);
  if (!game.apply(event)) throw std::logic_error("no deal or roll is due");
  return event;
}

Rng set_rng(const Table& table, int seed) {
  const Seat seat = table.to_move().value_or(Seat::zero);
  return luck_stream(seed, table.round(), seat, kColourCount + table.rerolls(seat));
}

}  // namespace sambiki
