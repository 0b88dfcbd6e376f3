#pragma once

#include "rules/counts/tricks.hpp"

namespace sambiki {

/// Matching monkeys in the tricks taken.
struct MonkeysCounter : TricksCounter {
  static constexpr Looks kLooks = Looks::at_all;
};

}  // namespace sambiki
