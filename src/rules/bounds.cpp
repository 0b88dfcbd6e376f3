#include "rules/bounds.hpp"

#include <algorithm>
#include <vector>

namespace sambiki {
namespace {

constexpr Status exceeds(Span greater, Span lesser) {
  if (greater.least > lesser.most) return Status::met;
  return greater.most <= lesser.least ? Status::failed : Status::open;
}

constexpr Status falls_short(Span lesser, Span greater) { return exceeds(greater, lesser); }

constexpr Status equals(Span one, Span other) {
  if (one.least > other.most || other.least > one.most) return Status::failed;
  return one.least == one.most && other.least == other.most ? Status::met : Status::open;
}

constexpr Status inside(Span ends, Span bounds) {
  if (std::max(ends.least, bounds.least) > std::min(ends.most, bounds.most)) return Status::failed;
  return ends.least >= bounds.least && ends.most <= bounds.most ? Status::met : Status::open;
}

Status among(Span ends, const std::vector<int>& numbers) {
  const auto hits = std::count_if(numbers.begin(), numbers.end(), [&](int number) {
    return number >= ends.least && number <= ends.most;
  });
  if (hits == 0) return Status::failed;
  return hits > ends.most - ends.least ? Status::met : Status::open;
}

using Relation = Status (*)(Span, Span);

Status against_rivals(Relation relation, PlaceSet rivals, Place place, const ByPlace<Span>& ends) {
  // A task may compare its taker with itself, and then the count makes no difference.
  Status status = rivals.contains(place) ? relation({}, {}) : Status::met;
  for (const Place other : kPlaces) {
    if (other == place || !rivals.contains(other)) continue;
    status = both(status, relation(ends[place], ends[other]));
  }
  return status;
}

Status judge(const Goal& goal, Place place, const ByPlace<Span>& ends, const Bids& bids) {
  Status status = inside(ends[place], wanted(goal, bids[place]));
  if (goal.exactly.size() > 1) status = both(status, among(ends[place], goal.exactly));
  if (goal.exactly_bid && !bids[place]) status = both(status, Status::open);
  if (!goal.has_rivals()) return status;
  status = both(status, against_rivals(exceeds, goal.more_than.rivals(place), place, ends));
  status = both(status, against_rivals(falls_short, goal.fewer_than.rivals(place), place, ends));
  return both(status, against_rivals(equals, goal.same_as.rivals(place), place, ends));
}

/// What `ask` says of the goal's place, of each of the clause's subjects, or of any of them.
template <class Ask>
Status of_subjects(const Clause& clause, Ask ask) {
  const Who who = clause.goals[0]->who;
  if (clause.subjects.empty()) return ask(place_of(who).value_or(Place::first));
  Status status = who == Who::each ? Status::met : Status::failed;
  for (const Place place : kPlaces) {
    if (!clause.subjects.contains(place)) continue;
    status = who == Who::each ? both(status, ask(place)) : either(status, ask(place));
  }
  return status;
}

Status test_bounds(const Clause& clause, const Clause::Counts& counts, const Bids& bids) {
  return of_subjects(clause,
                     [&](Place place) { return judge(*clause.goals[0], place, counts[0], bids); });
}

template <Relation kRelation>
Status test_second_count(const Clause& clause, const Clause::Counts& counts, const Bids& /*bids*/) {
  return of_subjects(clause,
                     [&](Place place) { return kRelation(counts[0][place], counts[1][place]); });
}

Status test_balance(const Clause& clause, const Clause::Counts& counts, const Bids& /*bids*/) {
  const int gap = clause.goals[0]->within.value_or(0);
  Status status = Status::met;
  for (int at = 0; at < kSeatCount; ++at) {
    const Span one = counts[0][kPlaces[at]];
    const Span next = counts[0][kPlaces[(at + 1) % kSeatCount]];
    status = both(status, inside({one.least - next.most, one.most - next.least}, {-gap, gap}));
  }
  return status;
}

Clause clause_testing(decltype(Clause::test) test, const Goal& goal) {
  const bool several = goal.who == Who::each || goal.who == Who::any;
  return {.test = test,
          .tested_after = goal.always ? RoundSet::all() : RoundSet{kRounds - 1},
          .goals = {&goal},
          .measures = {&goal},
          .subjects = several ? PlaceSet::all() : PlaceSet{}};
}

}  // namespace

Span wanted(const Goal& goal, std::optional<int> bid) {
  Span bounds{goal.at_least.value_or(0), goal.at_most.value_or(kUnbounded)};
  const auto narrow = [&](int least, int most) {
    bounds = {std::max(bounds.least, least), std::min(bounds.most, most)};
  };
  if (!goal.exactly.empty()) narrow(goal.exactly.front(), goal.exactly.back());
  if (goal.exactly_bid && bid) narrow(*bid, *bid);
  return bounds;
}

bool wants_more(const Goal& goal, Place place, int value, const Bids& bids) {
  return place_of(goal.who).value_or(place) == place &&
         (value < wanted(goal, bids[place]).least || !goal.more_than.empty());
}

Clause bounds_clause(const Goal& goal) {
  Clause clause = clause_testing(test_bounds, goal);
  clause.reads_bid = goal.exactly_bid;
  return clause;
}

Clause balance_clause(const Goal& goal) {
  Clause clause = clause_testing(test_balance, goal);
  clause.subjects = {};
  return clause;
}

Clause second_count_clause(const Goal& goal, const Measure& second, Comparison Goal::*comparison) {
  Clause clause = clause_testing(test_second_count<equals>, goal);
  if (comparison == &Goal::more_than) clause.test = test_second_count<exceeds>;
  if (comparison == &Goal::fewer_than) clause.test = test_second_count<falls_short>;
  clause.goals[1] = &goal;
  clause.measures[1] = &second;
  clause.size = 2;
  return clause;
}

}  // namespace sambiki
