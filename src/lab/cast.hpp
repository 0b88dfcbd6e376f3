#pragma once

#include <memory>
#include <optional>

#include "lab/simulation.hpp"

namespace sambiki {

/// The bots of one setup at a time, made in short steps. A report has its own, so that it neither
/// evicts a game's bots nor makes a game wait for one.
class Cast {
 public:
  /// `effort` is as in `BotOptions`.
  explicit Cast(double effort) : effort_(effort) {}

  /// Does a step of whatever is missing, and gives the players once nothing is. Another setup than
  /// the last lets that one's bots go.
  std::optional<Simulation::Players> step(const GameSetup& setup, Lineup lineup,
                                          const Parallel& parallel);

  /// Of the bot that is being made, or 0 if none is.
  double progress() const { return rehearsal_ ? rehearsal_->progress() : 0; }

 private:
  double effort_;
  std::optional<GameSetup> setup_;
  EnumMap<BotKind, kBotKinds.size(), std::shared_ptr<const Bot>> made_;
  std::unique_ptr<Rehearsal> rehearsal_;
  BotKind rehearsed_{};
};

}  // namespace sambiki
