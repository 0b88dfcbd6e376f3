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

/// What only the room knew of a game. It is used in counting, and is no part of a past game.
struct Conduct {
  SeatSet people = {};
  bool unaided = false;  ///< No hint was asked for, and no bot moved for a person.
  bool abandoned = false;
  int rounds_alive = 0;  ///< How many ended with the game not yet lost.
};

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
  Conduct conduct = {};
};

/// A game once it is counted.
struct PastGame {
  FinishedGame game;
  int serial = 0;  ///< 1 for the group's first game.
  bool on_scorepad = false;
  std::optional<int> points = {};  ///< The total after it, if it scored.

  // What it replaced, so that it can be undone.
  /// Empty if it moved no run. Its `passed` is kept only where an undo could not work it out.
  std::optional<CampaignRun> run_before = {};
  std::optional<Seat> first_before = {};
};

/// Refuses a key or a number of bananas that no game could have.
Result<void> check_game(const FinishedGame& game);

/// Applies `game` to `group`. `GroupStore::count` sees that this happens once for each key. The
/// game is only tallied if the run has moved on, lacks the bananas spent, or no longer has those
/// rules.
Result<PastGame> count_game(Group& group, FinishedGame game);

/// Whether `past` is the group's latest game, from the scorepad, with no start over since.
bool can_undo(const Group& group, const PastGame& past);

/// Takes it back, or refuses with `cannot_undo`.
Result<void> undo_game(Group& group, const PastGame& past);

/// A game played with the real pieces, by `plan`. It refuses more bananas than could be spent.
Result<FinishedGame> scorepad_game(const NextGame& plan, std::string key, bool won,
                                   int bananas_spent);

}  // namespace sambiki
