#pragma once

#include <cstdint>

#include "core/monkey.hpp"
#include "lab/statistics.hpp"

namespace sambiki {

/// The uncertainty, in chance, at which a tally is good enough to play with.
inline constexpr double kGoodOddsMargin = 0.03;

/// What a tally of real rolls says about the odds.
struct OddsEstimate {
  std::uint64_t rolls = 0;
  ByPose<Estimate> chances;
  /// Half the width of the widest interval.
  double margin = 0;
  /// About how many more rolls would bring `margin` down to `kGoodOddsMargin`.
  std::uint64_t rolls_to_go = 0;
  /// Whether luck alone would give a tally this far from the assumed odds less than one time in 20.
  bool differs_from_assumed = false;
};

OddsEstimate estimate_odds(const ByPose<std::uint64_t>& counts);

}  // namespace sambiki
