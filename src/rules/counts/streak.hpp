#pragma once

#include <algorithm>

#include "rules/counts/tricks.hpp"

namespace sambiki {

/// The longest run of rounds with such a trick. It remembers the run now going.
struct StreakCounter : TricksCounter {
  static constexpr void add(Tally& tally, int gain) {
    tally.memory = gain > 0 ? tally.memory + 1 : 0;
    tally.value = std::max(tally.value, tally.memory);
  }
};

}  // namespace sambiki
