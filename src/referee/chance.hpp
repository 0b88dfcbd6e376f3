#pragma once

#include <array>
#include <cstdint>

#include "core/rng.hpp"
#include "rules/event.hpp"

namespace sambiki {

/// A fair shuffle of the eighteen monkeys.
BySeat<Split> shuffle(Rng& rng);

/// One of a hand's monkeys of `colour`, each as likely as the next.
Monkey grab(Hand hand, Colour colour, Rng& rng);

/// Rolls monkeys by a scenario's odds.
class Roller {
 public:
  explicit Roller(const ByPose<double>& chances);

  Hand roll(Split split, Rng& rng) const;

 private:
  /// Out of 2^31, the chance of landing in each of the first three poses or a lower one.
  std::array<std::uint32_t, kPoseCount - 1> steps_{};
};

}  // namespace sambiki
