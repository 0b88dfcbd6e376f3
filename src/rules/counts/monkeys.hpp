#pragma once

#include "rules/counts/tricks.hpp"

namespace sambiki {

/// Matching monkeys in the tricks taken.
struct MonkeysCounter : TricksCounter {
  static constexpr bool kEveryMonkey = true;
};

}  // namespace sambiki
