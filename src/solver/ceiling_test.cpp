#include "solver/ceiling.hpp"

#include <thread>

#include <gtest/gtest.h>

#include "solver/contradictions.hpp"
#include "solver/solver.hpp"
#include "testing/brute_force.hpp"
#include "testing/scenarios.hpp"

namespace sambiki {
namespace {

void on_two_threads(std::size_t count, const std::function<void(std::size_t)>& work) {
  std::atomic<std::size_t> next = 0;
  const auto drain = [&] {
    for (std::size_t item = next++; item < count; item = next++) work(item);
  };
  const std::jthread other(drain);
  drain();
}

TEST(Solver, AgreesWithBruteForceOnTheLastTrick) {
  EXPECT_LT(widest_gap_to_brute_force(kRounds - 1, 60, kMaxBananas), 1e-8);
}

TEST(Solver, AgreesWithBruteForceOnTheLastTwoTricks) {
  EXPECT_LT(widest_gap_to_brute_force(kRounds - 2, 12, 1), 1e-8);
}

TEST(Ceiling, AgreesWithAnIndependentSolver) {
  const std::vector<std::pair<std::string, double>> known{
      {"everyone-once", 0.9915538327},     {"fair-shares", 0.6601742167},
      {"fair-shares-trump", 0.9472274833}, {"empty-handed", 0.8041536082},
      {"no-repeats", 0.8727232433},        {"staircase", 0.9577910014},
      {"colour-keepers", 0.7959864758},    {"acrobats", 0.9251901848},
      {"grey-collector", 0.8568609159},    {"promises", 0.9599719143},
      {"topsy-turvy", 0.9825481005},       {"see-no-evil", 0.9178358024},
      {"in-the-box", 0.9472274833}};
  for (const auto& [name, chance] : known) {
    const Ceiling ceiling = solve(bench_scenario(name), kMaxBananas, on_two_threads);
    EXPECT_NEAR(ceiling.chance, chance, 1e-6) << name;
    EXPECT_EQ(ceiling.kind, CeilingKind::exact) << name;
  }
}

TEST(Ceiling, IsTheSameOnAnyNumberOfThreads) {
  const Scenario scenario = bench_scenario("fair-shares-trump");
  EXPECT_EQ(solve(scenario, 2).chance, solve(scenario, 2, on_two_threads).chance);
}

TEST(Ceiling, RisesWithEachBananaFromThatOfNoTrumps) {
  Scenario scenario = bench_scenario("fair-shares-trump");
  scenario.bananas.limit = kMaxBananas;
  double before = solve(scenario, 0).chance;
  EXPECT_NEAR(before, solve(bench_scenario("fair-shares"), kMaxBananas).chance, 1e-9);
  for (int bananas = 1; bananas <= kMaxBananas; ++bananas) {
    const double now = solve(scenario, bananas).chance;
    EXPECT_GT(now, before);
    before = now;
  }
}

TEST(Ceiling, GivesTheOpenHandBoundWherePosesCanBeTold) {
  const std::string goal = "[[goal]]\nwho = 'first'\nrounds = [1, 2]\nexactly = 2\n";
  const Ceiling hidden = solve(scenario_with(goal), 0);
  const Ceiling told = solve(scenario_with("table.signals = true\n" + goal), 0);
  EXPECT_EQ(hidden.kind, CeilingKind::exact);
  EXPECT_EQ(told.kind, CeilingKind::open_hand_bound);
  EXPECT_GT(told.chance, hidden.chance);
}

TEST(Ceiling, IsNoughtForGoalsThatContradictEachOther) {
  const Scenario scenario = scenario_with(
      "[[goal]]\nwho = 'first'\nat_least = 4\n[[goal]]\nwho = 'team'\nat_least = 1\n"
      "[[goal]]\nwho = 'second'\nat_least = 3\n");
  EXPECT_EQ(solve(scenario, 0).chance, 0);
  EXPECT_EQ(contradictions(scenario), (std::vector<Contradiction>{{0, 2}}));
  EXPECT_TRUE(contradictions(bench_scenario("promises")).empty());
}

TEST(GoalGraph, LeavesGoalsOutOfAScenarioPastItsBudget) {
  const Scenario vast = vast_scenario();
  const GoalGraph graph = GoalGraph::of_most(vast, 300'000, [](const GoalGraph& most) {
    return Solver::positions(most, kMaxBananas) <= 2'000'000;
  });
  EXPECT_LT(graph.scenario().goals.size(), vast.goals.size());
  EXPECT_FALSE(graph.scenario().goals.empty());
  EXPECT_FALSE(graph.complete());
}

}  // namespace
}  // namespace sambiki
