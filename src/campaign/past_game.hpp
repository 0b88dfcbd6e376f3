#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>

#include "campaign/group.hpp"
#include "campaign/next_game.hpp"

namespace sambiki {

inline constexpr std::size_t kMaxGameKeyLength = 80;

/// A game that has just ended, as a room, the terminal or the scorepad reports it.
struct FinishedGame {
  /// Unique to this game, in letters, digits, `-` and `_`. A second report of it counts nothing.
  std::string key;
  GameSlot slot;
  bool won = false;
  int bananas_left = 0;
  /// The winner of the last finished trick, who starts the next game.
  std::optional<Seat> last_winner = {};
  std::int64_t time = 0;  ///< In seconds since 1970.
  std::array<std::string, 3> names = {};
  /// The record as JSON text; empty for a game on the scorepad.
  std::string record = {};
};

/// A game once it is counted.
struct PastGame {
  FinishedGame game;
  int serial = 0;  ///< 1 for the group's first game.
  bool on_scorepad = false;
  std::optional<int> points = {};  ///< The total after it, if it scored.

  // What it replaced, so that it can be undone.
  std::optional<CampaignRun> run_before = {};  ///< Empty if it moved no run.
  std::optional<Seat> first_before = {};
};

/// Refuses a key or a number of bananas that no game could have.
Result<void> check_game(const FinishedGame& game);

/// Applies `game` to `group`. `GroupStore::count` sees that this happens once for each key.
Result<PastGame> count_game(Group& group, FinishedGame game);

/// Takes back the group's latest game, which must be one from the scorepad (else `cannot_undo`).
Result<void> undo_game(Group& group, const PastGame& past);

/// A game played with the real pieces, by `plan`. It refuses more bananas than could be spent.
Result<FinishedGame> scorepad_game(const NextGame& plan, std::string key, bool won,
                                   int bananas_spent);

}  // namespace sambiki
