#include "rules/tally.hpp"

#include <algorithm>
#include <bit>

namespace sambiki {
namespace {

constexpr Status both(Status a, Status b) {
  if (a == Status::failed || b == Status::failed) return Status::failed;
  return a == b ? a : Status::open;
}

constexpr Status either(Status a, Status b) {
  if (a == Status::met || b == Status::met) return Status::met;
  return a == b ? a : Status::open;
}

constexpr Status exceeds(Span greater, Span lesser) {
  if (greater.least > lesser.most) return Status::met;
  return greater.most <= lesser.least ? Status::failed : Status::open;
}

constexpr Status within(Span ends, Span bounds) {
  if (std::max(ends.least, bounds.least) > std::min(ends.most, bounds.most)) return Status::failed;
  return ends.least >= bounds.least && ends.most <= bounds.most ? Status::met : Status::open;
}

}  // namespace

int worth(const Goal& goal, int round, const Trick& trick) {
  if (!goal.rounds.contains(round)) return 0;
  if (goal.count == Count::monkeys) {
    int matching = 0;
    for (const Play play : trick.plays) matching += goal.matches(play) ? 1 : 0;
    return matching;
  }
  const Play winning = trick.winning();
  if (!goal.matches(winning)) return 0;
  if (goal.count == Count::colours) return 1 << index(winning.monkey.colour);
  return goal.count == Count::poses ? 1 << index(winning.monkey.pose) : 1;
}

Tally counted(Count count, Tally tally, int gain) {
  switch (count) {
    case Count::tricks:
    case Count::monkeys: tally.value += gain; break;
    case Count::streak:
      tally.memory = gain > 0 ? tally.memory + 1 : 0;
      tally.value = std::max(tally.value, tally.memory);
      break;
    case Count::colours:
    case Count::poses:
      tally.memory |= gain;
      tally.value = static_cast<std::uint8_t>(std::popcount(tally.memory));
      break;
  }
  return tally;
}

Tallies counted(const Goal& goal, Tallies tallies, Place winner, int gain) {
  const PlaceSet takers = goal.who == Who::team ? PlaceSet::all() : PlaceSet{winner};
  const auto next = [&](Place place) {
    // A product, because a branch here would be taken at random.
    const auto takes = static_cast<int>(takers.bits() >> index(place) & 1);
    return counted(goal.count, tallies[place], takes * gain);
  };
  return {{next(Place::first), next(Place::second), next(Place::third)}};
}

Span wanted(const Goal& goal, std::optional<int> bid) {
  Span bounds{goal.at_least.value_or(0), goal.at_most.value_or(kUnbounded)};
  for (const auto& exact : {goal.exactly, goal.exactly_bid ? bid : std::nullopt}) {
    if (exact) bounds = {std::max(bounds.least, *exact), std::min(bounds.most, *exact)};
  }
  return bounds;
}

Status judge(const Goal& goal, Place place, const ByPlace<Span>& ends, const Bids& bids) {
  Status status = within(ends[place], wanted(goal, bids[place]));
  if (goal.exactly_bid && !bids[place]) status = both(status, Status::open);
  for (const Place other : kPlaces) {
    if (goal.more_than.contains(other)) status = both(status, exceeds(ends[place], ends[other]));
    if (goal.fewer_than.contains(other)) status = both(status, exceeds(ends[other], ends[place]));
  }
  return status;
}

Status judge(const Goal& goal, const ByPlace<Span>& ends, const Bids& bids) {
  Status status = judge(goal, place_of(goal.who).value_or(Place::first), ends, bids);
  if (goal.who != Who::each && goal.who != Who::any) return status;
  for (const Place place : {Place::second, Place::third}) {
    const Status next = judge(goal, place, ends, bids);
    status = goal.who == Who::each ? both(status, next) : either(status, next);
  }
  return status;
}

bool holds(const Goal& goal, const Tallies& tallies, const Bids& bids) {
  ByPlace<Span> ends;
  for (const Place place : kPlaces) ends[place] = {tallies[place].value, tallies[place].value};
  return judge(goal, ends, bids) == Status::met;
}

}  // namespace sambiki
