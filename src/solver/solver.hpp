#pragma once

#include <atomic>
#include <cstdint>
#include <vector>

#include "core/parallel.hpp"
#include "solver/misses.hpp"
#include "solver/splits.hpp"

namespace sambiki {

/// The value of every position when the colours in all hands are public: a Markov decision process,
/// solved on demand into one flat table. Any threads may share it.
class Solver {
 public:
  /// With `samples` above 0 every hand is open instead, and each position is averaged over that
  /// many rolls of its followers' hands. The graph must outlive the solver.
  Solver(const GoalGraph& graph, int spendable, int samples = 0);

  /// About how many positions a solver would hold, at four bytes each.
  static std::size_t positions(const GoalGraph& graph, int spendable);

  /// The chance of winning from the start of `round`, before its roll.
  double value(int round, const Splits& splits, Node node, int bananas) const;

  /// The chance before the deal, with the best bids for each deal.
  double value(const Parallel& parallel, const Progress& progress = {}) const;

  std::size_t bytes() const { return table_.size() * sizeof(table_[0]); }

 private:
  class Round;

  std::atomic<std::uint32_t>* row(int round, const Splits& splits) const;
  double value(int round, const Splits& splits, std::atomic<std::uint32_t>* row, Node node,
               int bananas) const;

  const GoalGraph& graph_;
  int spendable_;
  int samples_;
  ByPose<double> chances_;
  Misses<double> misses_;
  /// For each round and `splits_id`, where its positions start. Symmetric hands share theirs.
  std::array<std::vector<std::uint32_t>, kRounds> rows_;
  /// Values in fixed point, or 0 until known. Threads that race for one store the same bits.
  mutable std::vector<std::atomic<std::uint32_t>> table_;
};

}  // namespace sambiki
