#include "lab/odds_estimate.hpp"

#include <algorithm>

#include "rules/scenario.hpp"

namespace sambiki {
namespace {

/// Pearson's test, which needs five rolls expected of every pose before it means anything.
bool unlikely_under(const ByPose<double>& chances, const ByPose<std::uint64_t>& counts,
                    std::uint64_t rolls) {
  constexpr double kLeastExpected = 5;
  constexpr double kCriticalForFourPoses = 7.814727903251179;
  double distance = 0;
  for (const Pose pose : kPoses) {
    const double expected = chances[pose] * static_cast<double>(rolls);
    if (expected < kLeastExpected) return false;
    const double gap = static_cast<double>(counts[pose]) - expected;
    distance += gap * gap / expected;
  }
  return distance > kCriticalForFourPoses;
}

}  // namespace

OddsEstimate estimate_odds(const ByPose<std::uint64_t>& counts) {
  OddsEstimate estimate;
  for (const std::uint64_t count : counts) estimate.rolls += count;
  std::uint64_t needed = 0;
  for (const Pose pose : kPoses) {
    const Estimate chance = wilson({counts[pose], estimate.rolls});
    estimate.chances[pose] = chance;
    estimate.margin = std::max(estimate.margin, (chance.high - chance.low) / 2);
    // The middle of the interval is a safer guess than the share itself while rolls are few.
    needed = std::max(needed, tries_for_margin((chance.low + chance.high) / 2, kGoodOddsMargin));
  }
  if (estimate.margin > kGoodOddsMargin) {
    estimate.rolls_to_go = std::max(needed, estimate.rolls + 1) - estimate.rolls;
  }
  estimate.differs_from_assumed = unlikely_under(Odds{}.chances(), counts, estimate.rolls);
  return estimate;
}

}  // namespace sambiki
