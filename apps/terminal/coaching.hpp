#pragma once

#include "terminal/sitting.hpp"

namespace sambiki {

/// Tells the coach's advice for a view whose seat is to move, and gives the move advised.
Move tell_hint(Sitting& sitting, const GameSetup& setup, const SeatView& view, double banana_price);

/// The team's plan in a line, from a spectator's view. There is none before the first roll.
Lines draw_plan(const SeatView& common, const Names& names);

/// Tells the team's chance round by round, each player's accuracy, the best find, and the move that
/// cost most.
Result<void> tell_review(Sitting& sitting, const Record& record, const Names& names,
                         SeatSet partners);

/// Tells why each move was sound, or what was better.
Result<void> tell_every_move(Sitting& sitting, const Record& record, const Names& names,
                             SeatSet partners);

}  // namespace sambiki
