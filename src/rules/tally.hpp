#pragma once

#include <cstdint>

#include "rules/goal.hpp"

// Each kind of `Count` is a small machine in counts/. It says which monkeys of a trick it looks
// at, what `mark` a matching one is worth, and how to `add` a round's sum of marks to a tally.

namespace sambiki {

/// What one goal has counted so far for one place, or for the team.
struct Tally {
  std::uint8_t value = 0;
  std::uint8_t memory = 0;  ///< Whatever else its kind of count must keep.

  friend constexpr bool operator==(Tally, Tally) = default;
};

/// One goal's tallies. A team goal keeps its only one under every place.
using Tallies = ByPlace<Tally>;

/// A count that looks at the lead is the leader's, and any other is the winner's.
enum class Looks : std::uint8_t { at_winner, at_all, at_lead };

Looks looks(Count count);
inline bool counts_every_monkey(Count count) { return looks(count) == Looks::at_all; }

/// What one monkey that it looks at is worth to a count: 0 unless it passes the filters.
int worth(const Measure& measure, Play play);
/// What a trick is worth, in a round that counts.
int worth(const Measure& measure, const Trick& trick);

/// A tally one round later. `gain` is the trick's worth, or 0 if it does not count for this tally.
Tally counted(Count count, Tally tally, int gain);
/// All the tallies one round later. Only those of the `gainers` grow.
Tallies counted(const Measure& measure, Tallies tallies, int round, PlaceSet gainers, int gain);

}  // namespace sambiki
