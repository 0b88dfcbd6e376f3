#pragma once

#include <span>
#include <vector>

#include "planner/choice.hpp"

namespace sambiki {

/// Options that differ by less than this are equal, and the first of them is chosen.
inline constexpr double kSameChance = 1e-6;

/// How often each option is chosen in the pass, the draft or the bids, given its chance of winning.
/// A person prefers the better ones, and anyone else takes the best.
std::vector<float> shares_of(std::span<const double> chances, bool person);

/// How often a thoughtless player would lay each monkey: any that may be played, as likely as any
/// other. `poses` is how each colour lies.
ByColour<Lanes> at_random(const Menu& menu, Split split, const ByColour<Lanes>& poses);

/// Turns the `chances` of a flawless seat into those of a person. A person sometimes takes the
/// best monkey of a colour picked without thought, and sometimes any monkey: often when little is
/// at stake, and seldom when much is. A blind one has no `holding`, and can only pick a colour.
void add_slips(const Menu& menu, const Choices& scores, const Holding* holding,
               const ByColour<Lanes>& random, Choices& chances);

}  // namespace sambiki
