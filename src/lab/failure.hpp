#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <vector>

#include "rules/event.hpp"

namespace sambiki {

/// The goals that a report numbers: the scenario's own, and then each task's.
std::vector<Text> numbered_goals(const Scenario& scenario);

/// Why a game was lost. Goals are positions in `numbered_goals`.
struct Failure {
  /// How many tricks had been played when the table was first told that a goal had failed: 0 if
  /// that was known before any.
  int round = 0;
  /// The goals that failed then. Once a game is lost nobody has a reason to keep the others, so
  /// these are the ones to blame.
  std::vector<std::size_t> first;
  /// All that did not hold at the end.
  std::vector<std::size_t> unmet;
};

/// Nothing if the game was won. The record must be legal and whole.
std::optional<Failure> failure_of(const Record& record);

/// One goal's part in many lost games.
struct GoalFailures {
  /// The games in which it was among the first to fail, by `Failure::round`.
  std::array<std::uint64_t, kRounds + 1> first_in_round{};
  std::uint64_t unmet = 0;

  std::uint64_t first() const;

  friend bool operator==(const GoalFailures&, const GoalFailures&) = default;
};

}  // namespace sambiki
