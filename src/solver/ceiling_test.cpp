#include "solver/ceiling.hpp"

#include <algorithm>
#include <atomic>
#include <thread>

#include <gtest/gtest.h>

#include "referee/game.hpp"
#include "solver/contradictions.hpp"
#include "solver/horizon.hpp"
#include "testing/random_games.hpp"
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

TEST(Ceiling, AgreesWithAnIndependentSolverUnderTheRulesOfFormat2) {
  const std::vector<std::pair<std::string, double>> known{{"no_lead = 'white'", 0.4551375845},
                                                          {"trump_colour = 'grey'", 0.8045021315},
                                                          {"pass = 'right'", 0.7486576585}};
  for (const auto& [rule, chance] : known) {
    const Ceiling ceiling =
        solve(scenario_with("goal = {who = 'each', exactly = 2}\ntable." + rule), kMaxBananas);
    EXPECT_NEAR(ceiling.chance, chance, 1e-6) << rule;
    EXPECT_EQ(ceiling.kind, CeilingKind::exact) << rule;
  }
}

TEST(Ceiling, IsLoweredByAnOrder) {
  const auto ceiling = [](const std::string& order) {
    return solve(scenario_with("goal = [{who = 'third', at_least = 2, order = 1},"
                               "{who = 'first', at_least = 2, order = " +
                               order + "}]"),
                 0);
  };
  EXPECT_LT(ceiling("2").chance, ceiling("1").chance - 0.01);
}

TEST(Ceiling, IsTheSameOnAnyNumberOfThreads) {
  const Scenario scenario = bench_scenario("fair-shares-trump");
  EXPECT_EQ(solve(scenario, 2).chance, solve(scenario, 2, on_two_threads).chance);
}

TEST(Ceiling, RisesWithEachBananaFromThatOfNoTrumps) {
  Scenario scenario = bench_scenario("fair-shares-trump");
  scenario.bananas.limit = kMaxBananas;
  CeilingSearch of_all(scenario, kMaxBananas);
  while (!of_all.result()) of_all.step(in_turn);
  double before = solve(scenario, 0).chance;
  EXPECT_NEAR(before, solve(bench_scenario("fair-shares"), kMaxBananas).chance, 1e-9);
  for (int bananas = 1; bananas <= kMaxBananas; ++bananas) {
    const double now = solve(scenario, bananas).chance;
    EXPECT_GT(now, before);
    EXPECT_EQ(of_all.result_with(bananas).value().chance, now);
    before = now;
  }
}

TEST(Ceiling, GivesTheOpenHandBoundWherePosesCanBeTold) {
  const std::string goal = "[[goal]]\nwho = 'first'\nrounds = [1, 2]\nexactly = 2\n";
  const Ceiling hidden = solve(scenario_with(goal), 0);
  EXPECT_EQ(hidden.kind, CeilingKind::exact);
  for (const char* talk :
       {"table.signals = true\n", "table.signals = [2]\n", "table.tells = 1\n"}) {
    const Ceiling told = solve(scenario_with(talk + goal), 0);
    EXPECT_EQ(told.kind, CeilingKind::open_hand_bound) << talk;
    EXPECT_GT(told.chance, hidden.chance) << talk;
  }
}

TEST(Ceiling, SamplesAnOpenHandBoundNearThatOfAnIndependentSolver) {
  EXPECT_NEAR(solve(bench_scenario("open-hands"), 0).chance, 0.714, 0.002);
}

TEST(Ceiling, IsExactWithNoBananaToShowAHand) {
  const Scenario scenario =
      scenario_with("bananas.uses = ['show']\ngoal = {who = 'first', rounds = 1, exactly = 1}");
  CeilingSearch search(scenario, 2);
  while (!search.result()) search.step(in_turn);
  EXPECT_EQ(search.result_with(1).value().kind, CeilingKind::open_hand_bound);
  EXPECT_FALSE(search.result_with(0));
  EXPECT_EQ(solve(scenario, 0).kind, CeilingKind::exact);
}

TEST(Ceiling, IsNoughtForGoalsThatContradictEachOther) {
  const Scenario scenario = scenario_with(
      "[[goal]]\nwho = 'first'\nat_least = 4\n[[goal]]\nwho = 'team'\nat_least = 1\n"
      "[[goal]]\nwho = 'second'\nat_least = 3\n");
  EXPECT_EQ(solve(scenario, 0).chance, 0);
  EXPECT_EQ(contradictions(scenario), (std::vector<Contradiction>{{0, 2}}));
  EXPECT_TRUE(contradictions(bench_scenario("promises")).empty());
}

TEST(Ceiling, InPartsBoundsTheExactOneWhateverTheOrderOfTheGoals) {
  Scenario scenario = scenario_with(
      "goal = [{who = 'team', count = 'colours', at_least = 3}, {who = 'first', count = 'streak',"
      "at_most = 1}, {who = 'each', exactly = 2}]");
  const auto in_parts = [&] {
    for (CeilingSearch search(scenario, 0, 30'000);; search.step(in_turn)) {
      if (const auto ceiling = search.result()) return *ceiling;
    }
  };
  const Ceiling rough = in_parts();
  EXPECT_EQ(rough.kind, CeilingKind::estimate);
  EXPECT_GE(rough.chance, solve(scenario, 0).chance);
  EXPECT_LE(rough.chance, solve(bench_scenario("fair-shares"), 0).chance + 1e-9);
  std::reverse(scenario.goals.begin(), scenario.goals.end());
  EXPECT_EQ(in_parts().chance, rough.chance);
}

TEST(Horizon, InPartsIsNearTheTruthWhateverTheOrderOfTheGoals) {
  Scenario scenario = scenario_with(
      "goal = [{who = 'team', count = 'poses', at_least = 3}, {who = 'first', rounds = 1,"
      "exactly = 1}, {who = 'each', count = 'monkeys', colour = 'brown', at_most = 4},"
      "{who = 'each', exactly = 2}]");
  const auto worth = [&](std::size_t solving, bool whole) {
    const GoalGraph graph = GoalGraph::of_all(scenario, {500'000, solving});
    const Horizon horizon(graph, 0, solving);
    EXPECT_EQ(horizon.whole(), whole);
    return horizon.at(0, graph.start({}), 0).value({{{2, 2, 2}, {3, 2, 1}, {1, 2, 3}}});
  };
  const float rough = worth(20'000, false);
  EXPECT_NEAR(rough, worth(kFullSolving, true), 0.15);
  for (std::size_t turns = 1; turns < scenario.goals.size(); ++turns) {
    std::rotate(scenario.goals.begin(), scenario.goals.begin() + 1, scenario.goals.end());
    EXPECT_EQ(worth(20'000, false), rough);
  }
}

TEST(Contradictions, KnowThatAColourHasOnlySixMonkeys) {
  const Scenario scenario = scenario_with(
      "goal = [{who = 'first', count = 'monkeys', colour = 'grey', at_least = 4},"
      "{who = 'second', count = 'monkeys', colour = 'grey', at_least = 3}]");
  EXPECT_EQ(contradictions(scenario), (std::vector<Contradiction>{{0, 1}}));
}

TEST(Contradictions, FindATaskThatNobodyCouldMeetBesideTheGoals) {
  const auto found = [](const std::string& task) {
    return impossible_tasks(scenario_with(
        "goal = {who = 'each', at_least = 1}\ntask = [{goal = {exactly = 3}}, {goal = " + task +
        "}]"));
  };
  EXPECT_EQ(found("{at_least = 5}"), (std::vector<Contradiction>{{1}}));
  EXPECT_EQ(found("{exactly = 3}"), (std::vector<Contradiction>{{0, 1}}));
  // The first player could not, but another can.
  EXPECT_TRUE(found("{fewer_than = 'first'}").empty());
}

TEST(GoalGraph, WholeOrInPartsEndsEveryGameAsTheRefereeDoes) {
  Rng rng(3);
  int in_parts = 0;
  int won = 0;
  for (int tried = 0; tried < 150; ++tried) {
    const GameSetup setup = random_setup(rng);
    const GoalGraph graph =
        GoalGraph::of_all(*setup.scenario, {50'000, tried % 2 == 0 ? 0 : ~std::size_t{0}});
    in_parts += graph.whole() ? 0 : 1;
    for (int game = 0; graph.complete() && game < 10; ++game) {
      const Table end = replay(random_record(setup, rng)).value().table();
      won += outcome(end) == Outcome::won ? 1 : 0;
      ASSERT_EQ(graph.node_of(end), outcome(end) == Outcome::won ? kWon : kLost) << tried;
    }
  }
  EXPECT_GT(in_parts, 3);
  EXPECT_GT(won, 20);
}

TEST(GoalGraph, CutsDownAGoalThatIsTooLargeAlone) {
  const Scenario scenario =
      scenario_with("goal = [{who = 'any', count = 'monkeys', pose = 'back', exactly = 4}]");
  EXPECT_TRUE(GoalGraph::of_all(scenario, {1'000'000}).complete());
  const GoalGraph cut = GoalGraph::of_all(scenario, {3000});
  EXPECT_FALSE(cut.complete());
  EXPECT_GE(cut.start({}), kFirstOpenNode);
}

}  // namespace
}  // namespace sambiki
