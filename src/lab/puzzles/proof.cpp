#include "lab/puzzles/proof.hpp"

#include <algorithm>
#include <cstddef>
#include <utility>

#include "core/rng.hpp"
#include "rules/progress.hpp"

namespace sambiki {

double Proof::chance_after(const SeatView& view, const Move& move) {
  Position position{view.table};
  for (const Seat seat : kSeats) position.splits[seat] = view.hands[seat].split();
  std::size_t turn = 0;
  for (const SeenPlay play : view.table.trick()) {
    position.plays.at(turn++) = {{play.colour, *play.pose}, play.trump};
  }
  return after_move(position, move);
}

double Proof::after_move(Position position, const Move& move) {
  if (move.kind == MoveKind::reroll) {
    position.table.note_reroll();
    return before_turn(position);
  }
  const std::size_t turn = position.table.trick().size();
  position.splits[move.seat].remove(move.colour);
  position.plays.at(turn) = {{move.colour, *move.pose}, move.banana};
  if (turn + 1 == kSeatCount) {
    position.table.note_trick(position.plays);
    return between_rounds(position);
  }
  position.table.note_play(SeenPlay::of(position.plays.at(turn)));
  return before_turn(position);
}

/// The seat makes the best move that its roll allows. So, going down the moves from the best, each
/// is made if its monkey is in hand and that of no better one is.
double Proof::before_turn(const Position& position) {
  const Table& table = position.table;
  const Split split = position.splits[*table.to_move()];
  Hand every_pose;
  for (const Colour colour : kColours) {
    if (split.count(colour) == 0) continue;
    for (const Pose pose : kPoses) every_pose.add({colour, pose});
  }
  std::array<std::pair<double, Move>, 2 * kKindCount + 1> moves;
  auto end = moves.begin();
  for (const Move move : legal_moves(table, SeenHand::of(every_pose))) {
    *end++ = {after_move(position, move), move};
  }
  std::sort(moves.begin(), end, [](const auto& a, const auto& b) { return a.first > b.first; });

  const ByPose<double> odds = table.scenario().pose_chances();
  ByColour<double> untried{{1, 1, 1}};
  Hand tried;
  double none_yet = 1;
  double mean = 0;
  for (auto rated = moves.begin(); rated != end; ++rated) {
    const auto& [chance, move] = *rated;
    if (move.kind == MoveKind::reroll) return mean + none_yet * chance;
    if (tried.has({move.colour, *move.pose})) continue;
    tried.add({move.colour, *move.pose});
    untried[move.colour] -= odds[*move.pose];
    double still_none = 1;
    for (const Colour colour : kColours) {
      for (int held = split.count(colour); held > 0; --held) still_none *= untried[colour];
    }
    mean += (std::exchange(none_yet, still_none) - still_none) * chance;
  }
  return mean;
}

double Proof::between_rounds(Position position) {
  Table& table = position.table;
  // A digest of all that the rest of the game depends on, by place.
  std::uint64_t key = 0;
  const auto note = [&](int part) { key = scramble(key + 1 + static_cast<std::uint64_t>(part)); };
  note(index(table.place(table.leader())) + kSeatCount * table.spendable());
  for (const Place place : kPlaces) {
    for (const Colour colour : kColours) note(position.splits[table.seat(place)].count(colour));
  }
  for (const Goal& goal : table.goals()) {
    for (const Tally tally : tallies(table, goal)) note(tally.value << 8 | tally.memory);
  }
  if (const auto found = known_.find(key); found != known_.end()) return found->second;

  if (table.phase() == Phase::over) return known_[key] = outcome(table) == Outcome::won ? 1 : 0;
  if (doomed(table)) return known_[key] = 0;
  table.note_roll();
  const double chance = before_turn(position);
  return known_[key] = chance;
}

}  // namespace sambiki
