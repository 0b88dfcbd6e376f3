#pragma once

#include <vector>

#include "rules/view.hpp"
#include "solver/solver.hpp"

namespace sambiki {

/// What follows a move, if all three play their best from then on.
struct Upshot {
  Move move;
  double chance = 0;  ///< Of winning the game.
  double takes = 0;   ///< That the mover takes this trick.
  double ruin = 0;    ///< That when this trick ends, no play could win any more.
};

/// Exact upshots in a puzzle's scenario: every roll of the hands still to play in this trick, and
/// the solver beyond it.
class Oracle {
 public:
  explicit Oracle(const Scenario& scenario);
  Oracle(const Oracle&) = delete;
  Oracle& operator=(const Oracle&) = delete;

  /// Every legal move, the best first.
  [[nodiscard]] std::vector<Upshot> rate(const SeatView& view) const;

 private:
  struct Line;

  GoalGraph graph_;
  Solver solver_;
};

}  // namespace sambiki
