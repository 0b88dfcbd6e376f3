#pragma once

#include <cstdint>

#include "rules/goal.hpp"

// Each kind of `Count` is a small machine in counts/. It says whether it looks at every monkey of a
// trick or only at the winner, what `mark` a matching one is worth, and how to `add` a round's sum
// of marks to a tally.

namespace sambiki {

/// What one goal has counted so far for one place, or for the team.
struct Tally {
  std::uint8_t value = 0;
  std::uint8_t memory = 0;  ///< Whatever else its kind of count must keep.

  friend constexpr bool operator==(Tally, Tally) = default;
};

/// One goal's tallies. A team goal keeps its only one under every place.
using Tallies = ByPlace<Tally>;

bool counts_every_monkey(Count count);

/// What one monkey that the goal looks at is worth to it: 0 unless it passes the filters.
int worth(const Goal& goal, Play play);
/// What a trick is worth for whoever takes it, in a round that the goal counts.
int worth(const Goal& goal, const Trick& trick);

/// A tally one round later. `gain` is the trick's worth, or 0 if it does not count for this tally.
Tally counted(Count count, Tally tally, int gain);
/// All the tallies one round later. Only those of `kept` places grow.
Tallies counted(const Goal& goal, Tallies tallies, int round, Place winner, int gain,
                PlaceSet kept = PlaceSet::all());

}  // namespace sambiki
