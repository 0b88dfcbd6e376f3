#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "rules/bounds.hpp"
#include "rules/table.hpp"

namespace sambiki {

/// All that the scenario's goals ask, in the smallest clauses that must all hold.
std::vector<Clause> clauses_of(const Scenario& scenario);

/// How one seat, or the team, stands against a goal.
struct Standing {
  std::optional<Seat> seat;  ///< Nobody for the team.
  int value = 0;
  /// For a seat that is only compared with, the status of the whole goal.
  Status status = Status::open;
  std::optional<int> at_least;  ///< The bounds on this count, a bid included.
  std::optional<int> at_most;
};

/// Only complete tricks count. A goal is met or failed early only if no way of playing on could
/// change that; it may stay open a little after it is settled.
struct GoalProgress {
  Status status = Status::open;
  std::vector<Standing> standings;  ///< In order of place.
};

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

Tallies tallies(const Table& table, const Goal& goal);
Bids bids(const Table& table);

}  // namespace sambiki
