#pragma once

#include <vector>

#include "lab/puzzles/puzzle.hpp"

namespace sambiki {

/// Has three `partner`s play the seeds 1 to `games` of each puzzle scenario, and keeps positions
/// where one move leads by `kLeastPuzzleMargin` and `beginner` prefers another. It takes a like
/// number for each idea and level, from as many scenarios as it can, and sorts them for playing.
std::vector<Puzzle> mine_puzzles(int games);

}  // namespace sambiki
