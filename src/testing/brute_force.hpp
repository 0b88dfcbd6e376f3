#pragma once

#include <functional>

#include "rules/scenario.hpp"

namespace sambiki {

/// Whether to use a random scenario. It may adjust it first.
using ScenarioFilter = std::function<bool(Scenario&)>;

/// The most by which the solver and brute force differ, over `count` undecided games of random
/// scenarios at the start of `round`. It is infinite if the solver does not model a rule.
double widest_gap_to_brute_force(int round, int count, int most_bananas,
                                 const ScenarioFilter& wanted = {});

}  // namespace sambiki
