#include <gtest/gtest.h>

#include "solver/ceiling.hpp"
#include "testing/brute_force.hpp"
#include "testing/scenarios.hpp"

// Rules that the solver knows only by asking src/rules.

namespace sambiki {
namespace {

TEST(NoLead, GivesTheCeilingOfAnIndependentSolver) {
  Scenario scenario = bench_scenario("fair-shares");
  scenario.table.plays.no_lead = {Colour::white};
  const Ceiling ceiling = solve(scenario, kMaxBananas);
  EXPECT_NEAR(ceiling.chance, 0.4551375845, 1e-6);
  EXPECT_EQ(ceiling.kind, CeilingKind::exact);
}

TEST(NoLead, IsSolvedAsBruteForceHasIt) {
  const auto bans = [](const Scenario& each) { return !each.table.plays.no_lead.empty(); };
  EXPECT_LT(widest_gap_to_brute_force(kRounds - 2, 16, 1, bans), 1e-8);
}

TEST(Order, IsSolvedAsBruteForceHasIt) {
  // These goals count only the last rounds, so that their order is still at stake.
  const auto ordered = [](Scenario& each) {
    for (Goal& goal : each.goals) {
      goal.rounds = goal.rounds & RoundSet{kRounds - 2, kRounds - 1};
      goal.at_least = goal.order ? 1 : goal.at_least;
    }
    return each.goals.front().order && each.goals.front().order != each.goals.back().order;
  };
  EXPECT_LT(widest_gap_to_brute_force(kRounds - 2, 16, 1, ordered), 1e-8);
}

TEST(Order, LowersTheCeiling) {
  const auto ceiling = [](const std::string& order) {
    return solve(scenario_with("goal = [{who = 'third', at_least = 2, order = 1},"
                               "{who = 'first', at_least = 2, order = " +
                               order + "}]"),
                 0);
  };
  EXPECT_LT(ceiling("2").chance, ceiling("1").chance - 0.01);
  EXPECT_EQ(ceiling("2").kind, CeilingKind::exact);
}

}  // namespace
}  // namespace sambiki
