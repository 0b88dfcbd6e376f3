#pragma once

#include <optional>
#include <vector>

#include "lab/puzzles/oracle.hpp"
#include "lab/puzzles/puzzle.hpp"

namespace sambiki {

/// The idea that sets the best move apart from the obvious one, if one does. The explanation of
/// each idea claims only what is checked here.
std::optional<Idea> idea_between(const SeatView& view, const Upshot& answer, const Upshot& obvious);

struct Explanation {
  Text why;                     ///< A line each for the idea, the answer and the obvious move.
  std::vector<Upshot> options;  ///< The answer first.
};

Explanation explain(const Puzzle& puzzle);

}  // namespace sambiki
