#pragma once

#include "room/room.hpp"
#include "terminal/sitting.hpp"

namespace sambiki {

/// Plays a game from the deal on. The room comes back unfinished if the player quits.
Result<Room> play_one_game(Sitting& sitting, const GameSetup& setup, double banana_price);

}  // namespace sambiki
