#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "campaign/past_game.hpp"
#include "room/room.hpp"

// The steps of a series of games: plan one, begin it, play it in its `Room`, and count it. The
// terminal takes them in a loop and the service as requests come, and neither adds a rule.

namespace sambiki {

/// What is known of one game besides its record.
struct GameTerms {
  /// Its lasting link, and the key under which a group counts it. Secret until the game is over.
  std::string id = {};
  std::optional<int> number = {};
  double banana_price = 0;
  std::optional<GameSlot> slot = {};
  /// For a practice game: how many of its events came from the record that it branches from.
  std::optional<int> practice_from = {};
};

/// A game that a room could begin. Planning one draws nothing and changes nothing.
struct GamePlan {
  Record start;
  /// The first seat of `start` is still to be drawn, or asked for.
  bool by_lots = false;
  /// Without an ID.
  GameTerms terms = {};
  /// As `Room::deal_seed`.
  std::optional<int> deal_seed = {};
};

/// `first` counts only while the group has no first player.
GamePlan plan_for_group(const NextGame& next, std::optional<Seat> first = std::nullopt);

/// A room that will begin with `plan` once its seats are full.
Result<Room> room_for(Seating seating, const GamePlan& plan);

Result<void> begin_next(Room& room, const GamePlan& plan, Rng& rng);

/// The room's game for its group to count. Nothing if it is unfinished or no group's, or if it was
/// abandoned and could be dealt afresh.
std::optional<FinishedGame> game_to_count(const Room& room, const GameTerms& terms,
                                          std::int64_t time);

}  // namespace sambiki
