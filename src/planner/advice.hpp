#pragma once

#include <array>
#include <optional>
#include <span>
#include <vector>

#include "planner/auction.hpp"
#include "planner/plan.hpp"

// From what the searches find to a chance for each legal move of a view.

namespace sambiki {

struct RatedMove {
  Move move;
  double chance = 0;
};

/// The hands that everyone has seen as they now lie, by turn.
std::array<std::optional<Hand>, kSeatCount> seen_hands(const SeatView& view);

std::vector<RatedMove> rate_alike(const SeatView& view, double chance);
std::vector<RatedMove> rate_plays(TrickSearch& search, const SeatView& view);
/// `own` is how the seat weighed the deals before the first bid.
std::vector<RatedMove> rate_bids(const Auction& auction, std::span<const float> own,
                                 const SeatView& view);

}  // namespace sambiki
