#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "core/seat.hpp"
#include "core/text.hpp"

namespace sambiki {

inline constexpr std::size_t kMostLoggedGames = 100;
inline constexpr std::size_t kMostFinds = 10;

/// A game on screen, as the coach is to judge it or has.
struct LoggedGame {
  std::string key;
  std::int64_t time = 0;
  SeatSet people = {};
  bool unaided = false;
  bool reviewed = false;
  /// Of its people together, in percent. None if they had no choice that mattered.
  std::optional<int> accuracy = {};

  bool operator==(const LoggedGame&) const = default;
};

/// A person's move that beat the obvious one.
struct LoggedFind {
  std::string key;
  std::int64_t time = 0;
  int event = 0;
  Seat seat{};
  std::string player;
  Text scenario;
  Text move;
  int points = 0;  ///< That it added to the chance of winning.

  bool operator==(const LoggedFind&) const = default;
};

/// How well a group has played: its latest games, oldest first, and its best finds, best first.
struct Logbook {
  std::vector<LoggedGame> games = {};
  std::vector<LoggedFind> finds = {};

  bool operator==(const Logbook&) const = default;
};

}  // namespace sambiki
