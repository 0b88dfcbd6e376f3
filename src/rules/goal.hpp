#pragma once

#include <cstdint>
#include <optional>

#include "core/trick.hpp"

namespace sambiki {

/// Whose tricks a goal counts. The first three are the places, in order.
enum class Who : std::uint8_t { first, second, third, each, any, team };

constexpr std::optional<Place> place_of(Who who) {
  if (index(who) >= kSeatCount) return std::nullopt;
  return static_cast<Place>(who);
}

enum class Count : std::uint8_t { tricks, monkeys, streak, colours, poses };

/// Rounds count from 0 in code, and from 1 wherever people read them.
using RoundSet = EnumSet<int, kRounds>;

/// Some of the monkeys that could be played. A full set lets everything through.
struct Pattern {
  ColourSet colours = ColourSet::all();
  PoseSet poses = PoseSet::all();
  std::optional<bool> trump;

  constexpr bool matches(Play play) const {
    return colours.contains(play.monkey.colour) && poses.contains(play.monkey.pose) &&
           trump.value_or(play.trump) == play.trump;
  }
};

inline constexpr int kMaxOrder = 6;

struct Goal {
  Who who = Who::each;
  Count count = Count::tricks;

  // Filters. A full set lets everything through.
  RoundSet rounds = RoundSet::all();
  ColourSet colours = ColourSet::all();
  PoseSet poses = PoseSet::all();
  std::optional<bool> trump;

  // Bounds. All that are given must hold.
  std::optional<int> exactly;
  bool exactly_bid = false;  ///< Only for a place or `each`.
  std::optional<int> at_least;
  std::optional<int> at_most;
  PlaceSet more_than;   ///< Only for a place.
  PlaceSet fewer_than;  ///< Only for a place.

  /// From 1. It must not be reached in an earlier round than any goal with a lower one. Only for a
  /// goal whose one bound is `at_least`, which stays reached.
  std::optional<int> order;

  /// Whether a monkey passes the filters of colour, pose and trump.
  constexpr bool matches(Play play) const { return Pattern{colours, poses, trump}.matches(play); }

  /// The places whose counts decide the goal; none for the team's.
  constexpr PlaceSet places() const {
    if (const auto place = place_of(who)) return PlaceSet{*place} | more_than | fewer_than;
    return who == Who::team ? PlaceSet{} : PlaceSet::all();
  }

  friend bool operator==(const Goal&, const Goal&) = default;
};

}  // namespace sambiki
