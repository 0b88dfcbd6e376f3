#pragma once

#include <cstddef>

#include "lab/simulation.hpp"

namespace sambiki {

/// What a lineup's games take, in rough milliseconds of one core. They are worked out from the
/// scenario and never from a clock, so whatever is sized by them is the same on every machine.
struct Cost {
  double to_prepare = 0;
  double per_game = 0;

  double of(std::size_t games) const { return to_prepare + per_game * static_cast<double>(games); }
};

/// What the goals make a game of three `partner`s cost, before bananas and table rules. Finding out
/// can take a fraction of a second.
double weight_of(const Scenario& scenario);

/// `effort` is as in `BotOptions`. A table of mixed bots is taken to follow one of its strongest
/// alone, and to find much of its work done.
Cost cost_of(const GameSetup& setup, Lineup lineup, double weight, double effort);

}  // namespace sambiki
