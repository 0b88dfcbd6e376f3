#pragma once

#include "terminal/sitting.hpp"

namespace sambiki {

/// Tells the coach's advice for a view whose seat is to move, and gives the move advised.
Move tell_hint(Sitting& sitting, const GameSetup& setup, const SeatView& view, double banana_price);

/// Tells the team's chance round by round, what luck and the moves did to it, and the move that
/// cost most.
Result<void> tell_review(Sitting& sitting, const Record& record, const Names& names);

}  // namespace sambiki
