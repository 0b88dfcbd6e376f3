#pragma once

#include <algorithm>
#include <cmath>

namespace sambiki {

/// A win rate on a scale from -1 to 1, on which the effects of rules roughly add up: Tukey's folded
/// root. Log-odds would serve too, but only a square root is rounded alike on every platform.
inline double ease_of(double rate) { return std::sqrt(rate) - std::sqrt(1 - rate); }

inline double rate_at(double ease) {
  ease = std::clamp(ease, -1.0, 1.0);
  return std::clamp((1 + ease * std::sqrt(2 - ease * ease)) / 2, 0.0, 1.0);
}

}  // namespace sambiki
