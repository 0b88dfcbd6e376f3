#include "rules/clauses.hpp"

#include <algorithm>

namespace sambiki {
namespace {

void add_in_parts(std::vector<Clause>& clauses, const Clause& clause) {
  if (clause.goals[0]->who != Who::each || clause.subjects.empty()) {
    clauses.push_back(clause);
    return;
  }
  for (const Place place : kPlaces) clauses.push_back(clause.of(place));
}

void add_ways(Fork& fork, const Goal& goal) {
  if (!is_fork(goal)) {
    std::vector<Clause>& way = fork.ways.emplace_back();
    each_bound(goal, [&](const Clause& clause) { add_in_parts(way, clause); });
    return;
  }
  for (const Place place : kPlaces) {
    std::vector<Clause>& way = fork.ways.emplace_back();
    each_bound(goal, [&](const Clause& clause) { way.push_back(clause.of(place)); });
  }
}

/// A goal that is written twice asks nothing more.
template <class Visit>
void each_distinct(const std::vector<Goal>& goals, Visit visit) {
  for (auto goal = goals.begin(); goal != goals.end(); ++goal) {
    if (std::find(goals.begin(), goal, *goal) == goal) visit(*goal);
  }
}

}  // namespace

std::vector<Clause> clauses_of(const Scenario& scenario) {
  std::vector<Clause> clauses;
  each_distinct(scenario.goals, [&](const Goal& goal) {
    if (is_fork(goal)) return;
    each_clause(scenario.goals, goal, [&](const Clause& clause) { add_in_parts(clauses, clause); });
  });
  return clauses;
}

std::vector<Fork> forks_of(const Scenario& scenario) {
  std::vector<Fork> forks;
  each_distinct(scenario.goals, [&](const Goal& goal) {
    if (is_fork(goal)) forks.push_back(fork_of(goal));
  });
  return forks;
}

bool is_fork(const Goal& goal) {
  if (goal.who != Who::any) return !goal.any_of.empty();
  int tests = 0;
  each_bound(goal, [&](const Clause& clause) { tests += clause.tested_after.size(); });
  return tests > 1;
}

Fork fork_of(const Goal& goal) {
  Fork fork;
  if (goal.any_of.empty()) add_ways(fork, goal);
  for (const Goal& alternative : goal.any_of) add_ways(fork, alternative);
  return fork;
}

}  // namespace sambiki
