#pragma once

#include <array>
#include <cstddef>

#include "solver/goal_graph.hpp"

namespace sambiki {

/// How far searches can look for a budget, which is in positions, each counted once for each of its
/// deals.
class Lookahead {
 public:
  Lookahead(const GoalGraph& graph, int spendable, std::size_t planned, bool people);

  /// The first round that the moves of `round` do not search.
  int end(int round) const { return ends_[round]; }
  /// The same for the pass, the draft and the bids, which value every start. It may be 0.
  int end_of_opening() const { return end_of_opening_; }
  /// How many more times a move can afford to search its own trick, over so many deals.
  int searches(std::size_t deals) const {
    return static_cast<int>(searched_deals_ / static_cast<double>(deals));
  }

 private:
  std::array<int, kRounds> ends_{};
  int end_of_opening_ = 0;
  double searched_deals_ = 0;
};

}  // namespace sambiki
