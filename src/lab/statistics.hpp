#pragma once

#include <cstdint>

namespace sambiki {

/// A figure and its 95% interval.
struct Estimate {
  double value = 0;
  double low = 0;
  double high = 0;

  friend bool operator==(const Estimate&, const Estimate&) = default;
};

/// How often something happened.
struct Share {
  std::uint64_t hits = 0;
  std::uint64_t tries = 0;

  friend bool operator==(Share, Share) = default;
};

/// Wilson's score interval, which stays honest near 0% and 100%. With no tries it spans 0 to 1.
Estimate wilson(Share share);

/// About how many tries measure `chance` to within `margin` either way.
std::uint64_t tries_for_margin(double chance, double margin);

/// Two sides played on the same deals and rolls. Only the games that one of them alone won say
/// which is better.
struct Pairs {
  std::uint64_t games = 0;
  std::uint64_t only_first = 0;
  std::uint64_t only_second = 0;

  friend bool operator==(Pairs, Pairs) = default;
};

/// The second side's win rate less the first's. The interval is Agresti and Min's: Wald's for
/// matched pairs, with half a game added to each of the four cases so that it never has no width.
Estimate paired_difference(Pairs pairs);

}  // namespace sambiki
