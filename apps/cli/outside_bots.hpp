#pragma once

#include <chrono>
#include <cstdint>
#include <string>
#include <string_view>

#include "lab/simulation.hpp"

namespace sambiki {

/// Who sits in each seat of a simulation.
struct Entrants {
  /// `random` stands in for another program.
  Lineup lineup{};
  /// Empty for a bot of ours.
  BySeat<std::string> commands;

  [[nodiscard]] bool all_ours() const { return commands == BySeat<std::string>{}; }
  /// Safe to print.
  [[nodiscard]] std::string name(Seat seat) const;
};

/// One entry for all seats, or three with commas between: a bot's name, or `exec:COMMAND`.
Result<Entrants> parse_entrants(std::string_view typed);

/// As `simulate`, with other programs in some seats. The earliest game in which one of them fails
/// ends the run, with an error that names the program, the game and the move.
Result<Share> simulate_with_programs(const Simulation& simulation, const Entrants& entrants,
                                     std::chrono::seconds patience, std::uint64_t games,
                                     const SimulateOptions& options);

}  // namespace sambiki
