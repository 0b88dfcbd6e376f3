#pragma once

#include "rules/tally.hpp"

namespace sambiki {

/// Tricks taken with a matching monkey.
struct TricksCounter {
  static constexpr Looks kLooks = Looks::at_winner;
  static constexpr int mark(Monkey /*monkey*/) { return 1; }
  static constexpr void add(Tally& tally, int gain) { tally.value += gain; }
};

}  // namespace sambiki
