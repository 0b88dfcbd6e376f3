#pragma once

#include <optional>
#include <string>

#include "campaign/past_game.hpp"

// Planning and counting the games of a challenge. They never use a group's own odds: a daily deal
// is the same for all, and a mission was measured with ours.

namespace sambiki {

/// Which challenge, if any, a game is of.
std::optional<Challenge> challenge_of(const GameSlot& slot);

DayResult day_result(const FinishedGame& game);
/// Notes that the first try at `date` goes on in `room`, unless it is over.
void note_daily_begun(Group& group, Date date, const std::string& room);

/// The chance that three `partner`s should have in the run's next mission.
double rate_due(const Challenges& challenges, Challenge kind);
/// Refuses with `mission_due` until that mission is invented.
Result<NextGame> mission_game(const Group& group, Challenge kind);

/// Whether it is a daily deal that another table has finished first. That counts for nothing.
bool second_try(const Group& group, const FinishedGame& game);
/// A mission moves its run only if the run still stands at it, and has the bananas that it spent.
void count_challenge(Group& group, Challenge kind, const FinishedGame& game);

}  // namespace sambiki
