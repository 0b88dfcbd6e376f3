#include "rules/bounds.hpp"

#include <algorithm>

namespace sambiki {
namespace {

constexpr Status exceeds(Span greater, Span lesser) {
  if (greater.least > lesser.most) return Status::met;
  return greater.most <= lesser.least ? Status::failed : Status::open;
}

constexpr Status within(Span ends, Span bounds) {
  if (std::max(ends.least, bounds.least) > std::min(ends.most, bounds.most)) return Status::failed;
  return ends.least >= bounds.least && ends.most <= bounds.most ? Status::met : Status::open;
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

Status test_bounds(const Clause& clause, const Clause::Counts& counts, const Bids& bids) {
  const Goal& goal = *clause.goals[0];
  if (clause.subjects.empty()) {
    return judge(goal, place_of(goal.who).value_or(Place::first), counts[0], bids);
  }
  Status status = goal.who == Who::each ? Status::met : Status::failed;
  for (const Place place : kPlaces) {
    if (!clause.subjects.contains(place)) continue;
    const Status next = judge(goal, place, counts[0], bids);
    status = goal.who == Who::each ? both(status, next) : either(status, next);
  }
  return status;
}

}  // namespace

Span wanted(const Goal& goal, std::optional<int> bid) {
  Span bounds{goal.at_least.value_or(0), goal.at_most.value_or(kUnbounded)};
  for (const auto& exact : {goal.exactly, goal.exactly_bid ? bid : std::nullopt}) {
    if (exact) bounds = {std::max(bounds.least, *exact), std::min(bounds.most, *exact)};
  }
  return bounds;
}

bool wants_more(const Goal& goal, Place place, int value, const Bids& bids) {
  return place_of(goal.who).value_or(place) == place &&
         (value < wanted(goal, bids[place]).least || !goal.more_than.empty());
}

Clause bounds_clause(const Goal& goal) {
  const bool several = goal.who == Who::each || goal.who == Who::any;
  return {test_bounds, {kRounds - 1}, {&goal}, 1, several ? PlaceSet::all() : PlaceSet{}};
}

}  // namespace sambiki
