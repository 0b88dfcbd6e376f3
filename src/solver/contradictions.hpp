#pragma once

#include <cstddef>
#include <vector>

#include "rules/scenario.hpp"

namespace sambiki {

/// Positions in `Scenario::goals` of goals that no game can meet together: one goal that cannot be
/// met at all, or several that contradict each other.
using Contradiction = std::vector<std::size_t>;

/// Quick enough to run on every edit. What it reports is certain; it can miss a contradiction that
/// only the colours in the players' hands bring about, which `solve` shows as a ceiling of 0.
std::vector<Contradiction> contradictions(const Scenario& scenario);

/// The same for positions in `Scenario::tasks`, beside goals that can be met: each task that nobody
/// could meet, or else all of them if no draft shares them out in a way that can be won.
std::vector<Contradiction> impossible_tasks(const Scenario& scenario);

}  // namespace sambiki
