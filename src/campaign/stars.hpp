#pragma once

#include <optional>
#include <vector>

#include "campaign/past_game.hpp"

// A scenario's stars are for a win; a win without help; and such a win with accurate play. The
// first is read off the tally, so old wins have it and an undo takes it back.

namespace sambiki {

inline constexpr int kUnaidedStars = 2;
inline constexpr int kAccurateStars = 3;
inline constexpr int kStarAccuracy = 90;

/// What one game has earned so far.
int stars_of(const FinishedGame& game, const LoggedGame& logged);

/// Puts a game that people played on screen in the logbook, and gives it its stars so far.
void log_game(Group& group, const FinishedGame& game);

/// What the coach found in a logged game. A second review of it changes nothing.
void log_review(Group& group, const FinishedGame& game, std::optional<int> accuracy,
                const std::vector<LoggedFind>& finds);

}  // namespace sambiki
