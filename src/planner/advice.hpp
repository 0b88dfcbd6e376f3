#pragma once

#include <vector>

#include "planner/auction.hpp"
#include "planner/plan.hpp"

namespace sambiki {

struct RatedMove {
  Move move;
  double chance = 0;
};

/// Every legal move of a view with its chance of winning, if all three seats follow the plan from
/// then on. `price` is what a banana must add to be spent by a later seat in this trick.
std::vector<RatedMove> rate_moves(const Plan& plan, const SeatView& view, double price);

// The parts of `rate_moves`, for a plan with conventions to build on.

/// The position at the start of the view's round, with the bananas that are left now.
PublicPosition position_of(const Plan& plan, const SeatView& view);

/// The hands that everyone has seen as they now lie, by turn.
std::array<std::optional<Hand>, kSeatCount> seen_hands(const SeatView& view);

std::vector<RatedMove> rate_plays(TrickSearch& search, const SeatView& view);
std::vector<RatedMove> rate_bids(const Auction& auction, const SeatView& view);

/// Whether the searches know how a round of this scenario goes.
bool searchable(const Scenario& scenario);

}  // namespace sambiki
