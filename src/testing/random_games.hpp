#pragma once

#include "core/rng.hpp"
#include "rules/event.hpp"

namespace sambiki {

/// A valid goal of any shape.
Goal random_goal(Rng& rng);

/// A valid scenario that may use every rule there is.
Scenario random_scenario(Rng& rng);

/// A random scenario, first seat and pool of bananas.
GameSetup random_setup(Rng& rng);

/// A whole game of uniformly random legal moves.
Record random_record(const GameSetup& setup, Rng& rng);

/// The first `count` events of a record.
Record beginning(Record record, std::size_t count);

}  // namespace sambiki
