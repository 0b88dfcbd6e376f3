#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "core/trick.hpp"

namespace sambiki {

/// Whose tricks a goal counts. The first three are the places, in order. `taker` is for a task's.
enum class Who : std::uint8_t { first, second, third, each, any, team, taker };

constexpr std::optional<Place> place_of(Who who) {
  if (index(who) >= kSeatCount) return std::nullopt;
  return static_cast<Place>(who);
}

enum class Count : std::uint8_t { tricks, monkeys, streak, colours, poses, leads };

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

  friend bool operator==(const Pattern&, const Pattern&) = default;
};

/// What a trick's three poses can add up to, from 1 for a monkey on its back.
inline constexpr int kLeastSum = kSeatCount;
inline constexpr int kMostSum = kSeatCount * kPoseCount;
using SumSet = EnumSet<int, kMostSum + 1>;

/// Something to count.
struct Measure {
  Count count = Count::tricks;

  // Filters. A full set lets everything through.
  RoundSet rounds = RoundSet::all();
  ColourSet colours = ColourSet::all();
  PoseSet poses = PoseSet::all();
  std::optional<bool> trump;

  // Filters of the whole trick.
  ColourSet led = ColourSet::all();
  std::vector<Pattern> holds;  ///< Up to three, each for a different monkey.
  SumSet sums;                 ///< Empty for any.

  /// Whether a monkey passes the filters of colour, pose and trump.
  bool matches(Play play) const { return Pattern{colours, poses, trump}.matches(play); }

  bool filters_tricks() const { return !led.full() || !holds.empty() || !sums.empty(); }
  /// Whether a trick passes the filters of the whole trick.
  bool admits(const Trick& trick) const;

  friend bool operator==(const Measure&, const Measure&) = default;
};

/// What a count is compared with: one of these three, or nothing.
struct Comparison {
  PlaceSet places;               ///< Their same count. Only for a place or a task.
  bool others = false;           ///< The same, for each of the other two.
  std::optional<Measure> count;  ///< A second count of the same player, or of the team.

  bool empty() const { return !by_place() && !count; }
  bool by_place() const { return others || !places.empty(); }
  PlaceSet rivals(Place own) const { return others ? PlaceSet::all() - PlaceSet{own} : places; }

  friend bool operator==(const Comparison&, const Comparison&) = default;
};

inline constexpr int kMaxOrder = 6;

// NOLINTNEXTLINE(misc-no-recursion): alternatives have none of their own
struct Goal : Measure {
  Who who = Who::each;

  // Bounds. All that are given must hold.
  std::vector<int> exactly;  ///< Any of these, which are in order.
  bool exactly_bid = false;  ///< Not for `any` or `team`.
  std::optional<int> at_least;
  std::optional<int> at_most;
  Comparison more_than;
  Comparison fewer_than;
  Comparison same_as;
  std::optional<int> within;  ///< Only for `each`: the most that two counts may differ by.
  bool always = false;        ///< They must hold after every round, and not only the last.

  /// From 1. It must not be reached in an earlier round than any goal with a lower one. Only for a
  /// goal whose one bound is `at_least`, which stays reached.
  std::optional<int> order;

  /// The goal holds if one of these does. A goal that has any sets nothing else.
  std::vector<Goal> any_of;

  /// Whether a bound is a number or a bid, and whether one is another place's count.
  bool has_amount() const { return !exactly.empty() || exactly_bid || at_least || at_most; }
  bool has_rivals() const {
    return more_than.by_place() || fewer_than.by_place() || same_as.by_place();
  }

  /// The places whose counts decide the goal; none for the team's or a task's.
  PlaceSet places() const {
    if (const auto own = place_of(who)) {
      return PlaceSet{*own} | more_than.rivals(*own) | fewer_than.rivals(*own) |
             same_as.rivals(*own);
    }
    return who == Who::team || who == Who::taker ? PlaceSet{} : PlaceSet::all();
  }

  /// Whether it is a task's, and so nobody's yet.
  bool unclaimed() const { return (any_of.empty() ? who : any_of.front().who) == Who::taker; }
  /// A task's goal, as if written for the place that took it.
  Goal for_place(Place place) const;

  friend bool operator==(const Goal&, const Goal&) = default;
};

}  // namespace sambiki
