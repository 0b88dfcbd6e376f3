#pragma once

#include <span>
#include <vector>

#include "rules/view.hpp"

namespace sambiki {

/// One way for the colours to fall, and its chance in a fair shuffle.
struct Deal {
  BySeat<Split> splits;
  double chance = 0;
};

inline constexpr int kDealCount = 406;

std::span<const Deal, kDealCount> all_deals();

/// The deals that agree with all that the viewer has seen and heard. Their chances are not
/// rescaled. Once monkeys have been passed they are the hands after the pass, where an unseen pass
/// is weighed as a monkey picked at random.
std::vector<Deal> possible_deals(const SeatView& view);

}  // namespace sambiki
