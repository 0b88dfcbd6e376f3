#pragma once

#include <cstddef>
#include <vector>

#include "solver/automaton.hpp"
#include "solver/openings.hpp"

namespace sambiki {

/// Automata that must all win.
using Strands = std::vector<Automaton>;

/// For each goal, an automaton for each thing that it asks. One that would take more than its
/// share of `max_steps` is cut down.
std::vector<Strands> strands_of(const Scenario& scenario, const Openings& openings,
                                std::size_t max_steps);

/// The automaton of no goal at all.
Automaton always_won(const Scenario& scenario, const Openings& openings);

}  // namespace sambiki
