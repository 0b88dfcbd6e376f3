#pragma once

#include <cstdint>
#include <memory>
#include <optional>

#include "core/parallel.hpp"
#include "lab/missions/deck.hpp"

namespace sambiki {

/// Beyond these, a mission is hardly ever won, or is won as often without skill.
inline constexpr double kHardestMission = 0.05;
inline constexpr double kEasiestMission = 0.97;

struct Commission {
  /// Of three `partner`s. One that no mission has gets the nearest.
  double win_rate = 0.6;
  std::uint64_t seed = 1;
  int bananas = kMaxBananas;  ///< The pool that the team arrives with.
};

struct Mission {
  Scenario scenario;
  double win_rate = 0;      ///< From the games played and the deck's forecast together.
  std::uint64_t games = 0;  ///< Played to measure it.
  Text caveat;              ///< Empty if it is as hard as was asked.
};

/// Mixes the deck's cards into a mission that can be won and that rewards skill. It takes under a
/// second of one core. The work is counted in positions and games, so a commission gives the same
/// mission on any machine. `parallel` may throw, to give up.
Mission invent(const Commission& commission, const Parallel& parallel = in_turn);

/// The ceiling leaves aside talk and open hands. Nothing if the scenario is too large to solve and
/// play quickly, or if its ceiling is below `least`.
std::optional<Bracket> bracket_of(const std::shared_ptr<const Scenario>& scenario, int bananas,
                                  double least, const Parallel& parallel = in_turn);

}  // namespace sambiki
