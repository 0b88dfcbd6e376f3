#include "solver/promise.hpp"

#include <algorithm>
#include <bit>

namespace sambiki {
namespace {

/// What is left to worry about for one count. A need grows faster than its size, so that the trick
/// goes to whoever needs the most.
double worry(const Goal& goal, Tally tally, Span bounds, int rounds_left) {
  if (tally.value > bounds.most) return Promise::kBroken + tally.value - bounds.most;
  const int step = goal.count == Count::monkeys ? kSeatCount : 1;
  const bool runs = goal.count == Count::streak;
  const int have = runs && tally.value < bounds.least ? tally.memory : tally.value;
  const double need = std::max(0, bounds.least - have) / static_cast<double>(step);
  if (need > rounds_left) return Promise::kBroken + need;
  const int room = bounds.most - (runs ? tally.memory : tally.value);
  const bool exposed = need == 0 && room < rounds_left * step;
  return need * (1 + need / 4) + (exposed ? 0.4 * step / (step + room) : 0);
}

double worry(const Goal& goal, const Tallies& tallies, const Bids& bids, int round) {
  const int rounds_left = std::popcount(goal.rounds.bits() >> round);
  const auto own = [&](Place place) {
    return worry(goal, tallies[place], wanted(goal, bids[place]), rounds_left);
  };
  if (goal.who == Who::each) return own(Place::first) + own(Place::second) + own(Place::third);
  if (goal.who == Who::any) {
    return std::min({own(Place::first), own(Place::second), own(Place::third)});
  }
  const Place place = place_of(goal.who).value_or(Place::first);
  double sum = own(place);
  for (const Place other : kPlaces) {
    const int lead = tallies[place].value - tallies[other].value;
    // A lead of two is worth a little more than a lead of one.
    const auto short_of = [](int ahead) { return std::max(0.0, 1.5 - ahead); };
    if (goal.more_than.contains(other)) sum += short_of(lead);
    if (goal.fewer_than.contains(other)) sum += short_of(-lead);
  }
  return sum;
}

}  // namespace

Promise::Promise(const Table& table) : table_(table), bids_(bids(table)) {
  for (const Goal& goal : table.scenario().goals) tallies_.push_back(tallies(table, goal));
}

double Promise::after(const Trick& trick) const {
  const auto& goals = table_.scenario().goals;
  const int round = table_.round();
  double sum = 0;
  for (std::size_t at = 0; at < goals.size(); ++at) {
    const Goal& goal = goals[at];
    const Tallies next =
        counted(goal, tallies_[at], table_.place(trick.winner), worth(goal, round, trick));
    sum -= worry(goal, next, bids_, round + 1);
  }
  return sum;
}

double usual_count(const Goal& goal, const ByPose<double>& chances) {
  double matching = 0;
  for (const Pose pose : kPoses) matching += goal.poses.contains(pose) ? chances[pose] : 0;
  matching *= goal.colours.size() / static_cast<double>(kColourCount);
  if (goal.trump == true) matching = 0;
  const double tricks = matching * goal.rounds.size() / kSeatCount;
  if (goal.count == Count::monkeys) return kSeatCount * tricks;
  return goal.count == Count::tricks ? tricks : 0.7 * tricks;
}

}  // namespace sambiki
