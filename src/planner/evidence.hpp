#pragma once

#include <array>
#include <span>
#include <vector>

#include "planner/belief.hpp"
#include "rules/deals.hpp"

namespace sambiki {

/// Where the hands of the three places are in `all_deals`.
std::size_t deal_id(const Splits& by_place);

/// A weight for each way that the colours may have lain at the first roll. It starts at 1.
class Evidence {
 public:
  Evidence() { weights_.fill(1); }

  /// The shuffle's own chances.
  static Evidence of_shuffle();
  /// Of the tells that `listener` heard, up to those of `round`. The view must have heard them too.
  static Evidence of_tells(const SeatView& view, Viewer listener, int round);

  double& operator[](const Splits& by_place) { return weights_[deal_id(by_place)]; }
  friend Evidence operator*(Evidence a, const Evidence& b);

  /// Takes in how likely something was in each deal of a belief of the table's game.
  void weigh(const Table& table, const Belief& belief, std::span<const float> likelihoods);

  /// For each deal of such a belief. The largest is 1, and none is 0.
  std::vector<float> of(const Table& table, const Belief& belief) const;

 private:
  std::array<double, kDealCount> weights_{};
};

/// What is left of a deal's weight once a tell has ruled it out.
inline constexpr float kRuledOut = 1e-9F;

}  // namespace sambiki
