#pragma once

#include <cstdint>
#include <optional>

#include "terminal/party.hpp"
#include "terminal/sitting.hpp"

namespace sambiki {

struct SeriesChoice {
  Mode mode = Mode::single;
  std::optional<int> number = {};   ///< Of the scenario, where the player picks it.
  std::optional<int> bananas = {};  ///< In a mode that does not carry them over.
};

/// Plays game after game of one mode, and counts each, until the player has had enough.
Result<void> play_series(Sitting& sitting, Party& party, const SeriesChoice& choice);

/// Keeps the score of games played with the real pieces.
Result<void> keep_score(Sitting& sitting, Party& party, const SeriesChoice& choice);

// What the two share.

/// Notes the mode as the group's latest, and plans its next game.
Result<NextGame> plan_next(Party& party, const SeriesChoice& choice);

/// Counts a game. If it cannot be saved, the player may mend the cause and try again.
Result<Group> count_finished(const Console& console, const Party& party, const FinishedGame& game);

/// In the order in which they are offered.
enum class PadEntry : std::uint8_t { finish, won, lost, undo };

/// Asks how `plan` went at the real table, and counts the answer.
Result<PadEntry> ask_for_entry(const Console& console, const Party& party, const NextGame& plan);

}  // namespace sambiki
