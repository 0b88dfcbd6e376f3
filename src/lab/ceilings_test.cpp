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

}  // namespace
}  // namespace sambiki
