#include "rules/progress.hpp"

#include <algorithm>

#include "rules/outlook.hpp"

namespace sambiki {
namespace {

/// For a goal that has no `any_of`.
GoalProgress plain_progress(const Table& table, const Goal& goal, Outlook& outlook) {
  GoalProgress result{outlook.settled(goal)};
  const Tallies now = tallies(table, goal);
  const bool pooled = goal.who == Who::team;
  for (const Place place : kPlaces) {
    if (pooled ? place != Place::first : !goal.places().contains(place)) continue;
    Standing standing{pooled ? std::nullopt : std::optional(table.seat(place)), now[place].value,
                      result.status};
    if (place_of(goal.who).value_or(place) == place) {
      const Span bounds = wanted(goal, table.bid(table.seat(place)));
      const bool exact = bounds.least == bounds.most;
      if (bounds.least > 0 || exact) standing.at_least = bounds.least;
      if (bounds.most < kUnbounded) standing.at_most = bounds.most;
      standing.status = outlook.settled(goal, place);
      const auto second = [&](const Comparison& with) -> std::optional<int> {
        if (!with.count) return std::nullopt;
        return tallies(table, *with.count, pooled)[place].value;
      };
      standing.more_than = second(goal.more_than);
      standing.fewer_than = second(goal.fewer_than);
      standing.same_as = second(goal.same_as);
    }
    result.standings.push_back(standing);
  }
  return result;
}

/// Whether taking the trick is sure to add to a count that is still short.
bool gains_by_taking(const Table& table, const Goal& goal, Place place, Outlook& taken) {
  if (looks(goal.count) == Looks::at_lead || status(table, goal) != Status::open) return false;
  const int now = tallies(table, goal)[place].value;
  Reach& reach = taken.reach(goal, goal.who == Who::team);
  return reach.span(place, Reach::kNow * 2 + 1).least > now &&
         wants_more(goal, place, now, bids(table));
}

bool all_hold(const Table& table, const std::vector<Goal>& goals) {
  const Bids made = bids(table);
  const auto kept = [&](const std::vector<Clause>& way) {
    return std::none_of(way.begin(), way.end(),
                        [&](const Clause& clause) { return broken(table, clause, made); });
  };
  bool lost = false;
  for (const Goal& goal : goals) {
    if (is_fork(goal)) {
      const Fork fork = fork_of(goal);
      lost = std::none_of(fork.ways.begin(), fork.ways.end(), kept);
    } else {
      each_clause(goals, goal,
                  [&](const Clause& clause) { lost = lost || broken(table, clause, made); });
    }
    if (lost) return false;
  }
  return true;
}

}  // namespace

Tallies tallies(const Table& table, const Measure& measure, bool pooled) {
  Tallies sums;
  int round = 0;
  for (const Trick& trick : table.tricks()) {
    const Seat gainer = looks(measure.count) == Looks::at_lead ? trick.leader : trick.winner;
    const PlaceSet gainers = pooled ? PlaceSet::all() : PlaceSet{table.place(gainer)};
    sums = counted(measure, sums, round++, gainers, worth(measure, trick));
  }
  return sums;
}

Tallies tallies(const Table& table, const Goal& goal) {
  return tallies(table, goal, goal.who == Who::team);
}

Bids bids(const Table& table) {
  Bids made;
  for (const Place place : kPlaces) made[place] = table.bid(table.seat(place));
  return made;
}

Status status(const Table& table, const Goal& goal) { return Outlook(table).settled(goal); }

GoalProgress progress(const Table& table, const Goal& goal) {
  Outlook outlook(table);
  if (goal.any_of.empty()) return plain_progress(table, goal, outlook);
  GoalProgress result{outlook.settled(goal)};
  for (const Goal& alternative : goal.any_of) {
    result.alternatives.push_back(plain_progress(table, alternative, outlook));
  }
  return result;
}

bool doomed(const Table& table) { return Outlook(table).doomed(); }

Effect effect_of_taking(const Table& table, const Goal& goal, Seat seat,
                        std::optional<SeenPlay> play) {
  if (goal.unclaimed() || status(table, goal) != Status::open) return Effect::none;
  Outlook taken(table, Taking{seat, play});
  if (taken.settled(goal) == Status::failed) return Effect::breaks;
  const auto gains = [&](const Goal& part) {
    return gains_by_taking(table, part, table.place(seat), taken);
  };
  const bool helps = goal.any_of.empty()
                         ? gains(goal)
                         : std::any_of(goal.any_of.begin(), goal.any_of.end(), gains);
  return helps ? Effect::helps : Effect::none;
}

[[gnu::flatten]] Outcome outcome(const Table& table) {
  if (table.phase() != Phase::over) return Outcome::unfinished;
  const Scenario& scenario = table.scenario();
  const std::vector<Goal> drafted = scenario.tasks.empty() ? std::vector<Goal>() : table.goals();
  return all_hold(table, scenario.tasks.empty() ? scenario.goals : drafted) ? Outcome::won
                                                                            : Outcome::lost;
}

}  // namespace sambiki
