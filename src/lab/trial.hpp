#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include "lab/failure.hpp"
#include "lab/simulation.hpp"

namespace sambiki {

struct LostGame {
  std::uint64_t number = 0;  ///< In its series, from 0.
  Failure failure;
  Record record;
};

/// The games of one lineup in one setup, as far as they have been played.
class Trial {
 public:
  static constexpr std::size_t kLostGamesKept = 5;

  Trial(GameSetup setup, Lineup lineup);

  const GameSetup& setup() const { return setup_; }
  Lineup lineup() const { return lineup_; }

  /// Makes it also work out why each game was lost. Call it before any are played.
  void explain_losses();

  /// Plays the next `count` games of `simulation`, which has this trial's setup and lineup.
  void play(const Simulation& simulation, std::size_t count, const Parallel& parallel);

  std::size_t played() const { return won_.size(); }
  Share wins() const;
  /// The games that both trials have played, with this one as the first side.
  Pairs paired_with(const Trial& second) const;

  /// For each goal; empty unless losses are explained.
  const std::vector<GoalFailures>& failures() const { return failures_; }
  /// The first few.
  const std::vector<LostGame>& lost_games() const { return lost_games_; }

 private:
  void note_loss(const Simulation& simulation, std::uint64_t number, const Failure& failure);

  GameSetup setup_;
  Lineup lineup_;
  std::vector<bool> won_;
  std::vector<GoalFailures> failures_;
  std::vector<LostGame> lost_games_;
};

}  // namespace sambiki
