#pragma once

#include <vector>

#include "solver/guesses.hpp"

namespace sambiki {

/// About the logarithm of two chances' ratio, but bounded, and the same bits on every machine.
inline double growth(double before, double after) {
  return 2 * (after - before) / (after + before + 1e-30);
}

/// How the goals look to a newcomer: the automaton's chances if later tricks fell at random. It
/// follows all the goals together. Once they cannot all be met, or if their automaton is too
/// large, it follows each by itself.
class GoalSense {
  struct Part {
    GoalGraph graph;
    Guesses guesses;
  };

 public:
  /// What losing a goal scores. Doubling its chance scores a third of that, the other way.
  static constexpr double kLoss = -2;

  /// The scenario has no tasks, or is `drafted`.
  explicit GoalSense(const Scenario& scenario);

  /// The chance of such a scenario's goals before the bids, at a glance.
  static double first_impression(const Scenario& scenario);

  /// Scores for the ways in which the table's trick can end. 0 leaves the chances as they are.
  class Scores {
   public:
    Scores(const GoalSense& sense, const Table& table);

    double after(const Trick& trick) const;
    /// On average, if the seat that plays at this turn takes it.
    double if_won_at(int turn) const;

   private:
    struct Letters {
      const Alphabet* alphabet;
      std::vector<double> scores;
    };
    std::vector<Letters> parts_;
  };

  /// How the goals look after these bids, if those still to come are as good as can be.
  double after_bids(const Bids& bids) const;

  std::size_t bytes() const;

 private:
  GoalSense(const Scenario& scenario, std::size_t most_work);

  std::vector<Part> whole_;  ///< Empty if it is too large.
  std::vector<Part> each_;   ///< Empty if there is only one goal.
};

}  // namespace sambiki
