#include "solver/contradictions.hpp"

#include <algorithm>

#include "solver/goal_graph.hpp"

namespace sambiki {
namespace {

/// Shared among all the attempts on one scenario.
constexpr std::size_t kContradictionWork = 1'000'000;

/// With very many goals, even listing the kinds of trick for each attempt would take too long.
constexpr std::size_t kMostGoalsToSearch = 16;

/// Whether it is certain that no game of a scenario is won. With no work to spend, it tries only
/// the early verdict.
bool unwinnable(const Scenario& scenario, std::size_t max_work) {
  if (doomed(Table(scenario, Seat::zero, kMaxBananas))) return true;
  if (max_work == 0) return false;
  const GoalGraph graph = GoalGraph::of_all(scenario, {max_work, ~std::size_t{0}});
  return graph.complete() && graph.starts() == std::vector{kLost};
}

/// Whether it is certain that no game meets all of these goals.
bool clash(Scenario scenario, const std::vector<std::size_t>& chosen, std::size_t max_work) {
  std::vector<Goal> goals;
  goals.reserve(chosen.size());
  for (const std::size_t goal : chosen) goals.push_back(scenario.goals[goal]);
  scenario.goals = std::move(goals);
  scenario.tasks.clear();
  return unwinnable(scenario, max_work);
}

}  // namespace

std::vector<Contradiction> contradictions(const Scenario& scenario) {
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

std::vector<Contradiction> impossible_tasks(const Scenario& scenario) {
  const std::size_t count = scenario.tasks.size();
  std::size_t goals = scenario.goals.size();
  for (const Task& task : scenario.tasks) goals += task.goals.size();
  const std::size_t work = goals <= kMostGoalsToSearch ? kContradictionWork / (3 * count + 2) : 0;
  if (count == 0 || unwinnable(scenario.drafted({}), work)) return {};

  std::vector<Contradiction> found;
  Contradiction all;
  for (std::size_t task = 0; task < count; ++task) {
    const auto fails = [&](Place place) {
      Takers takers;
      takers[place].insert(static_cast<int>(task));
      return unwinnable(scenario.drafted(takers), work);
    };
    if (std::all_of(kPlaces.begin(), kPlaces.end(), fails)) found.push_back({task});
    all.push_back(task);
  }
  if (found.empty() && unwinnable(scenario, work)) found.push_back(std::move(all));
  return found;
}

}  // namespace sambiki
