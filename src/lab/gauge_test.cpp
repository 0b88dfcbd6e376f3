#include "lab/gauge.hpp"

#include <memory>

#include <gtest/gtest.h>

#include "notation/scenario.hpp"

namespace sambiki {
namespace {

GaugeOrder quick_gauge_order() {
  const auto scenario =
      read_scenario("format = 1\nname = 'x'\ngoal = {who = 'third', rounds = 1, exactly = 1}");
  return {.scenario = std::make_shared<Scenario>(scenario.value()), .games = 30, .seed = 7};
}

TEST(Gauge, CountsTheGamesThatASimulationPlays) {
  const GaugeOrder order = quick_gauge_order();
  Gauge whole(order);
  while (!whole.complete()) whole.step();
  const std::vector<Share> wins = whole.report().wins;
  ASSERT_EQ(wins.size(), 2U);
  BotCache bots;
  for (std::size_t table = 0; table < wins.size(); ++table) {
    const Simulation same({order.scenario, Seat::zero, order.bananas}, order.tables[table],
                          order.seed, bots);
    EXPECT_EQ(wins[table], simulate(same, order.games).value());
  }
}

TEST(Gauge, GivesEveryTableARoughFigureBeforeAnyAFineOne) {
  GaugeOrder order = quick_gauge_order();
  order.tables = {three(BotKind::beginner), three(BotKind::random)};
  order.games = 100'000;
  Gauge gradual(order);
  EXPECT_EQ(gradual.progress(), 0);
  gradual.step();
  gradual.step();
  for (const Share wins : gradual.report().wins) {
    EXPECT_GT(wins.tries, 0U);
    EXPECT_LT(wins.tries, order.games);
  }
  EXPECT_FALSE(gradual.complete());
}

}  // namespace
}  // namespace sambiki
