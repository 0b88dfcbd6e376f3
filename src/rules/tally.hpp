#pragma once

#include <cstdint>
#include <optional>

#include "rules/goal.hpp"

namespace sambiki {

/// What one goal has counted so far for one place, or for the team.
struct Tally {
  std::uint8_t value = 0;
  /// The run now going for a streak, or one bit for each colour or pose already counted.
  std::uint8_t memory = 0;

  friend constexpr bool operator==(Tally, Tally) = default;
};

/// What a trick is worth to a goal for whoever takes it: the number of matching tricks or monkeys,
/// or the bit of a matching colour or pose.
int worth(const Goal& goal, int round, const Trick& trick);

/// A tally one trick later. `gain` is the trick's worth, or 0 if someone else took it.
Tally counted(Count count, Tally tally, int gain);

/// One goal's tallies. A team goal keeps its only one under every place.
using Tallies = ByPlace<Tally>;

Tallies counted(const Goal& goal, Tallies tallies, Place winner, int gain);

/// The values that a count may yet end on, or that a goal's bounds allow.
struct Span {
  int least = 0;
  int most = 0;
};

inline constexpr int kUnbounded = 1'000'000;

/// What the goal's fixed bounds, and `bid` if it has been made, ask of a count.
Span wanted(const Goal& goal, std::optional<int> bid);

enum class Status : std::uint8_t { open, met, failed };

using Bids = ByPlace<std::optional<int>>;

/// Whether the goal is sure to hold or to fail, if each place's count ends within its span.
Status judge(const Goal& goal, const ByPlace<Span>& ends, const Bids& bids);

/// The same for the bounds on one place, whatever the goal's `who`.
Status judge(const Goal& goal, Place place, const ByPlace<Span>& ends, const Bids& bids);

/// Whether the goal holds, the game ending on these tallies.
bool holds(const Goal& goal, const Tallies& tallies, const Bids& bids);

}  // namespace sambiki
