#include "solver/contradictions.hpp"

#include "rules/progress.hpp"

namespace sambiki {

std::vector<Contradiction> contradictions(const Scenario& scenario) {
  std::vector<Contradiction> found;
  const Table table(scenario, Seat::zero, kMaxBananas);
  for (std::size_t goal = 0; goal < scenario.goals.size(); ++goal) {
    if (status(table, scenario.goals[goal]) == Status::failed) found.push_back({goal});
  }
  return found;
}

}  // namespace sambiki
