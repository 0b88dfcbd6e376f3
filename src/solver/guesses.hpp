#pragma once

#include <array>
#include <vector>

#include "solver/goal_graph.hpp"

namespace sambiki {

/// A chance of winning for each round and node, the end of the game included.
using Guesses = std::array<std::vector<float>, kRounds + 1>;

/// A guess that ignores the hands: as if the team could take the best of `draws` tricks drawn at
/// random.
Guesses guesses_of(const Automaton& automaton, int draws);

inline Guesses guesses_of(const GoalGraph& graph, int draws) {
  return guesses_of(graph.automaton(), draws);
}

}  // namespace sambiki
