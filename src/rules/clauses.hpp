#pragma once

#include <vector>

#include "rules/bounds.hpp"
#include "rules/order.hpp"
#include "rules/scenario.hpp"

// How goals come apart into clauses and forks.

namespace sambiki {

/// All that the scenario's goals ask: the smallest clauses, and the forks, which must all hold.
/// Tasks are left out, so pass a scenario that is `drafted`.
std::vector<Clause> clauses_of(const Scenario& scenario);
std::vector<Fork> forks_of(const Scenario& scenario);

/// Whether a goal is a fork, which is the case for `any` too, where one player must pass several
/// tests.
bool is_fork(const Goal& goal);
Fork fork_of(const Goal& goal);

/// Visits the clauses of a goal that is no fork, and is one of `goals`.
template <class Visit>
void each_clause(const std::vector<Goal>& goals, const Goal& goal, Visit visit) {
  each_bound(goal, visit);
  if (!goal.order) return;
  for (const Goal& other : goals) {
    if (other.order && other.order < goal.order) visit(order_clause(goal, other));
  }
}

}  // namespace sambiki
