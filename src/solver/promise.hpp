#pragma once

#include <vector>

#include "rules/progress.hpp"

namespace sambiki {

/// A rule of thumb for how the goals look after the trick in progress. It searches nothing, so it
/// serves in a scenario of any size.
class Promise {
 public:
  /// The cost of a bound that is already broken, against 1 for a single trick still needed.
  static constexpr double kBroken = 12;

  explicit Promise(const Table& table);

  /// 0 when every goal is safe, and lower the more that is still to do or already lost.
  double after(const Trick& trick) const;

 private:
  const Table& table_;
  Bids bids_;
  std::vector<Tallies> tallies_;
};

/// About what one place counts for a goal in a game where nobody tries.
double usual_count(const Goal& goal, const ByPose<double>& chances);

}  // namespace sambiki
