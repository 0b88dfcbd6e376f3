#include "planner/advice.hpp"

#include <algorithm>

namespace sambiki {
namespace {

double play_rating(const Ratings& ratings, const Move& move, const ByPose<double>& odds) {
  const int item = ratings.menu.find(Menu::Item::of(move.colour, move.banana, move.turn));
  if (item == ratings.menu.size) return 0;
  if (move.pose) return ratings.plays[item][index(turned(*move.pose, move.turn).value())];
  double mean = 0;
  for (const Pose pose : kPoses) mean += odds[pose] * ratings.plays[item][index(pose)];
  return mean;
}

}  // namespace

std::array<std::optional<Hand>, kSeatCount> seen_hands(const SeatView& view) {
  const Table& table = view.table;
  std::array<std::optional<Hand>, kSeatCount> seen;
  for (int turn = 0; turn < kSeatCount; ++turn) {
    const Seat seat = after(table.leader(), turn);
    if (table.sight(after(seat), seat) != Sight::all) continue;
    if (!table.has_played(seat)) {
      if (view.hands[seat].sight() == Sight::all) seen[turn] = view.hands[seat].hand();
      continue;
    }
    // All that still matters of this hand is which of its monkeys may be in the box.
    Hand candidates;
    for (const Pose pose : kPoses) {
      if (view.trick_poses[turn].contains(pose)) candidates.add({table.trick()[turn].colour, pose});
    }
    seen[turn] = candidates;
  }
  return seen;
}

std::vector<RatedMove> rate_alike(const SeatView& view, double chance) {
  std::vector<RatedMove> rated;
  for (const Move move : view.legal()) rated.push_back({move, chance});
  return rated;
}

std::vector<RatedMove> rate_plays(TrickSearch& search, const SeatView& view) {
  const MoveSet legal = view.legal();
  std::vector<Laid> played;
  for (const SeenPlay& play : view.table.trick()) {
    const Monkey monkey{play.colour, view.trick_poses[played.size()].front()};
    played.push_back(Laid::of(view.table.plays(), {monkey, play.trump}, Turn::none));
  }
  const Ratings ratings = search.rate(played, view.hands[legal[0].seat].split());
  const ByPose<double> odds = view.table.scenario().pose_chances();
  std::vector<RatedMove> rated;
  double best_free = 0;
  for (const Move move : legal) {
    // A blind seat gains nothing by a re-roll, so the search has no rating for one.
    const double chance = move.kind == MoveKind::play ? play_rating(ratings, move, odds)
                                                      : ratings.reroll.value_or(best_free);
    if (!move.costs_banana()) best_free = std::max(best_free, chance);
    rated.push_back({move, chance});
  }
  return rated;
}

std::vector<RatedMove> rate_bids(const Auction& auction, std::span<const float> own,
                                 const SeatView& view) {
  const MoveSet legal = view.legal();
  const auto chances = auction.rate(bids(view.table), view.hands[legal[0].seat].split(), own);
  std::vector<RatedMove> rated;
  for (const Move move : legal) rated.push_back({move, chances[move.amount]});
  return rated;
}

}  // namespace sambiki
