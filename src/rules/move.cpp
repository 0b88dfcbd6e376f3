#include "rules/move.hpp"

#include <algorithm>
#include <array>

namespace sambiki {
namespace {

constexpr Move move_of_bit(Seat seat, int bit) {
  const Monkey monkey = Monkey::of_kind(bit % kKindCount);
  if (bit < MoveSet::kTurnsUp) return Move::play(seat, monkey, bit >= MoveSet::kTrumps);
  if (bit < MoveSet::kBlindPlays) {
    return Move::play_turned(seat, monkey, bit < MoveSet::kTurnsDown ? Turn::up : Turn::down);
  }
  if (bit < MoveSet::kReroll) {
    const Colour colour = kColours[(bit - MoveSet::kBlindPlays) % kColourCount];
    return Move::play_blind(seat, colour, bit >= MoveSet::kBlindTrumps);
  }
  if (bit < MoveSet::kSignals) return Move::reroll(seat);
  if (bit < MoveSet::kTells) return Move::say(seat, static_cast<Signal>(bit - MoveSet::kSignals));
  if (bit < MoveSet::kShow) return Move::tell(seat, kColours[bit - MoveSet::kTells]);
  if (bit == MoveSet::kShow) return Move::show(seat);
  if (bit < MoveSet::kPasses) return Move::bid(seat, bit - MoveSet::kBids);
  if (bit < MoveSet::kTakes) return Move::pass(seat, kColours[bit - MoveSet::kPasses]);
  if (bit < MoveSet::kTakeNothing) return Move::take(seat, bit - MoveSet::kTakes);
  return Move::take(seat, std::nullopt);
}

constexpr auto kMoves = [] {
  BySeat<std::array<Move, MoveSet::kEnd>> moves{};
  for (const Seat seat : kSeats) {
    for (int bit = 0; bit < MoveSet::kEnd; ++bit) moves[seat][bit] = move_of_bit(seat, bit);
  }
  return moves;
}();

}  // namespace

Move MoveSet::move_at(Seat seat, int bit) { return kMoves[seat][bit]; }

Move MoveSet::operator[](int position) const {
  // A random position would defeat the branch predictor, so the usual few are looked up.
  constexpr int kUsual = 6;
  std::array<std::uint64_t, kUsual> from{bits_};
  for (int at = 1; at < kUsual; ++at) from[at] = from[at - 1] & (from[at - 1] - 1);
  Iterator found(seat_, from[std::min(position, kUsual - 1)], first_);
  for (int at = kUsual; at <= position; ++at) ++found;
  return *found;
}

std::vector<Move> MoveSet::list() const {
  std::vector<Move> moves;
  moves.reserve(size());
  for (const Move move : *this) moves.push_back(move);
  return moves;
}

}  // namespace sambiki
