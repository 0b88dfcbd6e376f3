#include "solver/contradictions.hpp"

#include <algorithm>

#include "solver/goal_graph.hpp"

namespace sambiki {
namespace {

/// Shared among all the attempts on one scenario.
constexpr std::size_t kContradictionWork = 8'000'000;

/// Whether it is certain that no game meets all of these goals.
bool clash(Scenario scenario, const std::vector<std::size_t>& chosen, std::size_t max_work) {
  std::vector<Goal> goals;
  goals.reserve(chosen.size());
  for (const std::size_t goal : chosen) goals.push_back(scenario.goals[goal]);
  scenario.goals = std::move(goals);
  if (doomed(Table(scenario, Seat::zero, kMaxBananas))) return true;
  if (max_work == 0) return false;
  const auto graph = GoalGraph::of(scenario, max_work);
  return graph && graph->starts() == std::vector{kLost};
}

}  // namespace

std::vector<Contradiction> contradictions(const Scenario& scenario) {
  // With very many goals, even listing the kinds of trick for each attempt would take too long.
  constexpr std::size_t kMostGoalsToSearch = 16;
  const std::size_t count = scenario.goals.size();
  const std::size_t work = count <= kMostGoalsToSearch ? kContradictionWork / (2 * count + 1) : 0;

  std::vector<Contradiction> found;
  Contradiction others;
  for (std::size_t goal = 0; goal < count; ++goal) {
    if (clash(scenario, {goal}, work)) {
      found.push_back({goal});
    } else {
      others.push_back(goal);
    }
  }
  if (others.size() < 2 || !clash(scenario, others, work)) return found;

  // Drop each goal that the contradiction does not need.
  for (std::size_t at = others.size(); at-- > 0;) {
    Contradiction without = others;
    without.erase(without.begin() + static_cast<std::ptrdiff_t>(at));
    if (clash(scenario, without, work)) others = std::move(without);
  }
  found.push_back(std::move(others));
  return found;
}

}  // namespace sambiki
