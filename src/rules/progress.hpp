#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "rules/clauses.hpp"
#include "rules/table.hpp"

namespace sambiki {

/// How one seat, or the team, stands against a goal.
struct Standing {
  std::optional<Seat> seat;  ///< Nobody for the team.
  int value = 0;
  /// For a seat that is only compared with, the status of the whole goal.
  Status status = Status::open;
  std::optional<int> at_least;  ///< The bounds on this count, a bid included.
  std::optional<int> at_most;
  /// The value of the second count, for each comparison that has one.
  std::optional<int> more_than;
  std::optional<int> fewer_than;
  std::optional<int> same_as;
};

/// Only complete tricks count. A goal is met or failed early only if no way of playing on could
/// change that; it may stay open a little after it is settled.
// NOLINTNEXTLINE(misc-no-recursion): alternatives have none of their own
struct GoalProgress {
  Status status = Status::open;
  std::vector<Standing> standings;         ///< In order of place.
  std::vector<GoalProgress> alternatives;  ///< For `any_of`, in place of standings.
};

/// The goal is one of `Table::goals`, or a task's, which is open until it is `for_place`.
GoalProgress progress(const Table& table, const Goal& goal);
Status status(const Table& table, const Goal& goal);

/// Whether it is already certain that the goals cannot all be met, though none alone may have
/// failed. The table may then stop with a loss.
bool doomed(const Table& table);

/// What is sure to follow for a goal.
enum class Effect : std::uint8_t { none, helps, breaks };

/// If `seat` takes the trick in progress, with `play` if that is known: whether a count that is
/// still short would grow, or the goal would fail.
Effect effect_of_taking(const Table& table, const Goal& goal, Seat seat,
                        std::optional<SeenPlay> play);

enum class Outcome : std::uint8_t { unfinished, won, lost };

/// Unfinished until all six rounds are played.
Outcome outcome(const Table& table);

/// What has been counted so far, for each place or else `pooled`.
Tallies tallies(const Table& table, const Measure& measure, bool pooled);
Tallies tallies(const Table& table, const Goal& goal);
Bids bids(const Table& table);

}  // namespace sambiki
