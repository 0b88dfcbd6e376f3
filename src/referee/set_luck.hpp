#pragma once

#include "referee/game.hpp"

// Luck that is fixed beforehand by a seed, whatever anybody plays. Daily deals and puzzles are made
// of it, so it must never change.

namespace sambiki {

/// As `Game::draw`. Each round has six poses ready for each seat and colour, and a
/// hand that still holds two of that colour gets the first two.
Event draw_set(Game& game, int seed);

/// For the re-roll or the blind play of the seat to move.
Rng set_rng(const Table& table, int seed);

}  // namespace sambiki
