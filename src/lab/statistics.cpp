#include "lab/statistics.hpp"

#include <algorithm>
#include <cmath>

namespace sambiki {
namespace {

/// 95% of a normal distribution lies within this many deviations of its mean.
constexpr double kZ = 1.959963984540054;

}  // namespace

Estimate wilson(Share share) {
  if (share.tries == 0) return {0, 0, 1};
  const auto tries = static_cast<double>(share.tries);
  const double rate = static_cast<double>(share.hits) / tries;
  const double pull = kZ * kZ / tries;
  const double centre = (rate + pull / 2) / (1 + pull);
  const double reach = kZ * std::sqrt((rate * (1 - rate) + pull / 4) / tries) / (1 + pull);
  // Rounding would leave the ends a hair away from 0 and 1.
  return {rate, share.hits == 0 ? 0 : centre - reach,
          share.hits == share.tries ? 1 : centre + reach};
}

std::uint64_t tries_for_margin(double chance, double margin) {
  return static_cast<std::uint64_t>(std::ceil(kZ * kZ * chance * (1 - chance) / (margin * margin)));
}

Estimate paired_difference(Pairs pairs) {
  if (pairs.games == 0) return {0, -1, 1};
  const auto games = static_cast<double>(pairs.games);
  const auto first = static_cast<double>(pairs.only_first);
  const auto second = static_cast<double>(pairs.only_second);
  const double gain = second - first;
  const double padded = games + 2;
  const double reach = kZ * std::sqrt(first + second + 1 - gain * gain / padded);
  return {gain / games, std::max(-1.0, (gain - reach) / padded),
          std::min(1.0, (gain + reach) / padded)};
}

}  // namespace sambiki
