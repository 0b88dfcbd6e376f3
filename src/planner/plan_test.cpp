#include "planner/plan.hpp"

#include <numeric>

#include <gtest/gtest.h>

#include "planner/book_author.hpp"
#include "referee/game.hpp"
#include "rules/deals.hpp"
#include "solver/ceiling.hpp"
#include "testing/random_games.hpp"
#include "testing/scenarios.hpp"

namespace sambiki {
namespace {

constexpr Budget kAmple{.planned = 100'000'000, .solved = 1'000'000};
constexpr const char* kOneEach = "[[goal]]\nwho = 'each'\nrounds = [1, 2, 3]\nexactly = 1\n";

double chance_before_the_deal(const Plan& plan, TurnSet people = {}) {
  const Scenario& scenario = plan.rules().graph.scenario();
  Plan::Reader reader(plan, 0, {});
  double sum = 0;
  for (const auto& [belief, chance] : plan.beliefs().openings(scenario.table.open_colours)) {
    const auto values =
        reader.values({belief, plan.rules().graph.start({}), plan.spendable(), people});
    sum += chance * std::inner_product(values.begin(), values.end(), belief->chances.begin(), 0.0);
  }
  return sum;
}

TEST(Plan, ReachesTheCeilingWhenAllColoursAreOpen) {
  const std::string open = "table.open_colours = ['first', 'second', 'third']\n";
  for (const char* twist :
       {"", "bananas.uses = ['trump', 'reroll']\n", "table.blind = ['second']\n",
        "table.inverted = [2, 3]\n", "table.trump_colour = 'grey'\nbananas.uses = ['trump']\n",
        "bananas.uses = ['turn', 'trump']\ntable.blind = ['first']\ntable.rotate = true\n"}) {
    const Scenario scenario = scenario_with(open + twist + kOneEach);
    const Plan plan(scenario, 2, kAmple);
    EXPECT_NEAR(chance_before_the_deal(plan), solve(scenario, 2).chance, 1e-4) << twist;
  }
}

TEST(Plan, LosesByHiddenColoursAndMoreByTheBox) {
  const Scenario plain = scenario_with(kOneEach);
  const Scenario boxed = scenario_with(std::string("table.box = ['first', 'second']\n") + kOneEach);
  const double hidden = chance_before_the_deal(Plan(plain, 0, kAmple));
  EXPECT_LT(hidden, solve(plain, 0).chance);
  EXPECT_LT(chance_before_the_deal(Plan(boxed, 0, kAmple)), hidden);
}

TEST(Plan, LosesByEachPersonWhoMaySlip) {
  const Plan plan(scenario_with(kOneEach), 0, kAmple);
  EXPECT_LT(chance_before_the_deal(plan, {1}), chance_before_the_deal(plan) - 0.01);
  EXPECT_LT(chance_before_the_deal(plan, {1, 2}), chance_before_the_deal(plan, {1}) - 0.01);
}

TEST(Book, LiesBetweenThePlanAndTheCeiling) {
  const Scenario scenario = scenario_with(kOneEach);
  const Plan plan(scenario, 0, kAmple);
  BookAuthor author(plan, 0.25);
  while (!author.done()) author.write_pass(in_turn);
  const double agreed = std::move(author).finish().chance;
  EXPECT_GT(agreed, chance_before_the_deal(plan) + 0.005);
  EXPECT_LT(agreed, solve(scenario, 0).chance);
}

bool could_have_played(const Table& table, const Splits& left) {
  Split all;
  for (int turn = 0; turn < kSeatCount; ++turn) {
    const Seat seat = after(table.leader(), turn);
    if (!(left[turn].present() & table.lacks(seat)).empty()) return false;
    all = all + left[turn] + table.played(seat);
  }
  return all == kAllMonkeys;
}

TEST(Beliefs, HoldTheTrueDealAndNoImpossibleOne) {
  Rng rng(11);
  for (int played = 0; played < 40; ++played) {
    const GameSetup setup = random_setup(rng);
    Beliefs beliefs(setup.scenario->table.plays, {Recolouring{kColours}});
    Game game(setup);
    for (const Event& event : random_record(setup, rng).events) {
      ASSERT_TRUE(game.apply(event));
      const Table& table = game.table();
      if (table.phase() != Phase::play || !table.trick().empty()) continue;
      Splits truth{};
      for (int turn = 0; turn < kSeatCount; ++turn) {
        truth[turn] = game.open_view().hands[after(table.leader(), turn)].split();
      }
      const SeatView view = game.view(kSpectator);
      const Belief& belief = beliefs.at(view, public_hands(table));
      EXPECT_EQ(std::count(belief.deals.begin(), belief.deals.end(), truth), 1);
      const TableRules& rules = table.scenario().table;
      if (!rules.pass && rules.tells == 0) {
        EXPECT_EQ(belief.size(), possible_deals(view).size());
      }
      for (const Splits& deal : belief.deals) ASSERT_TRUE(could_have_played(table, deal));
    }
  }
}

}  // namespace
}  // namespace sambiki
