#pragma once

#include <optional>

#include "rules/table.hpp"

namespace sambiki {

/// Where all three bid on the same tricks, each trick is somebody's, so the bids must add up.
struct BidSum {
  int total = 0;
  int left = 0;  ///< After the bids made so far.
  bool last = false;

  bool allows(int amount) const { return last ? amount == left : amount <= left; }
};

/// For a table that is bidding.
std::optional<BidSum> bid_sum(const Table& table);

/// Whether the goals could not all be met after this bid by the seat to move.
bool bid_loses(Table table, int amount);

}  // namespace sambiki
