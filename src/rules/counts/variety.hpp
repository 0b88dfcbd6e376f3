#pragma once

#include <bit>

#include "rules/tally.hpp"

namespace sambiki {

/// Different colours, or poses, among the winning monkeys. It remembers a bit for each.
template <auto kFeature>
struct VarietyCounter {
  static constexpr Looks kLooks = Looks::at_winner;
  static constexpr int mark(Monkey monkey) { return 1 << index(monkey.*kFeature); }
  static constexpr void add(Tally& tally, int gain) {
    tally.memory |= gain;
    tally.value = static_cast<std::uint8_t>(std::popcount(tally.memory));
  }
};

}  // namespace sambiki
