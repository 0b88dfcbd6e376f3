#pragma once

#include <array>
#include <optional>

#include "rules/clause.hpp"

namespace sambiki {

inline constexpr int kUnbounded = 1'000'000;

/// What the goal's fixed bounds, and `bid` if it has been made, ask of a count. For a list of
/// numbers, it is from the first to the last.
Span wanted(const Goal& goal, std::optional<int> bid);

/// Whether a count of `value` for `place` would be the better for growing.
bool wants_more(const Goal& goal, Place place, int value, const Bids& bids);

/// The goal's amounts, and its comparisons with other places.
Clause bounds_clause(const Goal& goal);

/// The goal's `within`.
Clause balance_clause(const Goal& goal);

/// One of the goal's comparisons, which is with a second count.
Clause second_count_clause(const Goal& goal, const Measure& second, Comparison Goal::*comparison);

inline constexpr std::array kComparisons{&Goal::more_than, &Goal::fewer_than, &Goal::same_as};

/// Visits the clauses of all the bounds of a goal that has no `any_of`.
template <class Visit>
void each_bound(const Goal& goal, Visit visit) {
  if (goal.has_amount() || goal.has_rivals()) visit(bounds_clause(goal));
  if (goal.within) visit(balance_clause(goal));
  for (const auto comparison : kComparisons) {
    const std::optional<Measure>& second = (goal.*comparison).count;
    if (second) visit(second_count_clause(goal, *second, comparison));
  }
}

}  // namespace sambiki
