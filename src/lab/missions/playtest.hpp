#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>

#include "lab/simulation.hpp"

namespace sambiki {

struct Playtest {
  Lineup lineup;
  std::size_t games = 0;
  std::uint64_t seed = 1;
  int bananas = kMaxBananas;
};

/// The games that a table of bots wins, as `sambiki simulate` counts them.
inline Share wins_in(const Scenario& scenario, const Playtest& test,
                     const Parallel& parallel = in_turn) {
  BotCache bots;
  const Simulation simulation(
      {std::make_shared<const Scenario>(scenario), Seat::zero, test.bananas}, test.lineup,
      test.seed, bots, {.parallel = parallel});
  return simulate(simulation, test.games, {.parallel = parallel}).value();
}

}  // namespace sambiki
