#pragma once

#include "room/series.hpp"
#include "terminal/sitting.hpp"

namespace sambiki {

struct GameLeft {
  Room room;                ///< Unfinished if the player left a game that could still be won.
  Result<void> input = {};  ///< The fault that ended it, such as the end of input.
};

/// Plays a game from the deal on. Once its result is certain, interrupts are held: release them
/// when it is counted.
Result<GameLeft> play_one_game(Sitting& sitting, const GamePlan& plan);

}  // namespace sambiki
