#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <vector>

#include "solver/guesses.hpp"
#include "solver/solver.hpp"

namespace sambiki {

/// What positions are worth when all colours are public, as nearly as a budget allows. For a larger
/// graph it counts fewer bananas. For one in parts it multiplies the parts' chances. A part that is
/// past the budget gets a guess that ignores the hands. Any threads may share it.
class Horizon {
 public:
  /// `solving` is in `Solver::work`. The graph must outlive the horizon.
  Horizon(const GoalGraph& graph, int spendable, std::size_t solving);

  /// A position but for the hands.
  class Spot {
   public:
    float value(const Splits& splits) const;

   private:
    friend class Horizon;
    Spot(const Horizon& horizon, int round, Node node, int bananas);

    const Horizon& horizon_;
    int round_;
    Node node_;
    int bananas_;
    std::span<const Node> nodes_;  ///< For each part, if there are several.
  };

  /// At the start of `round`, before its roll.
  Spot at(int round, Node node, int bananas) const { return {*this, round, node, bananas}; }

  /// Whether one solver follows all the goals, and whether it also counts every banana.
  bool whole() const { return graph_.whole() && parts_[0].solver; }
  bool exact() const { return whole() && parts_[0].bananas == spendable_; }
  std::size_t bytes() const;

 private:
  struct Part {
    std::optional<Solver> solver;
    int bananas = 0;  ///< As many as the solver counts.
    Guesses guesses;  ///< If there is none.

    float value(int round, const Splits& splits, Node node, int held) const;
  };

  const GoalGraph& graph_;
  int spendable_;
  std::vector<Part> parts_;
};

}  // namespace sambiki
