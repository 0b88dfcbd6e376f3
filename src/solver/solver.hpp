#pragma once

#include <algorithm>
#include <atomic>
#include <cstddef>
#include <cstdint>
#include <vector>

#include "solver/layout.hpp"
#include "solver/misses.hpp"

namespace sambiki {

/// The value of every position when the colours in all hands are public: a Markov decision process,
/// solved on demand into one flat table. Any threads may share it.
class Solver {
 public:
  /// With `samples` above 0 every hand is open instead, and each position is averaged over that
  /// many rolls of its followers' hands. The graph must be whole, and outlive the solver.
  Solver(const GoalGraph& graph, int spendable, int samples = 0);

  /// How many positions a solver would hold, at four bytes each.
  static std::size_t positions(const GoalGraph& graph, int spendable);
  /// The same, with each counting for more where tricks are of many kinds: about a microsecond
  /// each.
  static std::size_t work(const GoalGraph& graph, int spendable);

  /// The chance of winning from the start of `round`, before its roll.
  double value(int round, const Splits& splits, Node node, int bananas) const {
    if (node < kFirstOpenNode) return node == kWon ? 1 : 0;
    return value(cell(layout_.row(round, splits), node), std::min(bananas, spendable_));
  }

  const Layout& layout() const { return layout_; }
  /// Works out every position of a row. That is quick once those of later rounds are known.
  void solve_row(const Layout::Row& row) const;

  std::size_t bytes() const { return table_.size() * sizeof(table_[0]) + layout_.bytes(); }

 private:
  class Round;

  static constexpr double kFixedPoint = 4e9;

  /// A position but for its bananas.
  struct Cell {
    const Layout::Row* row;
    Node node;
    std::atomic<std::uint32_t>* levels;
  };

  Cell cell(const Layout::Row& row, Node node) const {
    return {&row, node, &table_[layout_.position(row, node) * (spendable_ + 1)]};
  }
  double value(const Cell& at, int bananas) const {
    const std::uint32_t stored = at.levels[bananas].load(std::memory_order_relaxed);
    return ((stored != 0 ? stored : work_out(at, bananas)) - 1) * (1 / kFixedPoint);
  }
  std::uint32_t work_out(const Cell& at, int bananas) const;

  const GoalGraph& graph_;
  int spendable_;
  int samples_;
  ByPose<double> chances_;
  Misses<double> misses_;
  Layout layout_;
  /// Values in fixed point, or 0 until known. Threads that race for one store the same bits.
  mutable std::vector<std::atomic<std::uint32_t>> table_;
};

}  // namespace sambiki
