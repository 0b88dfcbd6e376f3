#include "testing/brute_force.hpp"

#include <algorithm>
#include <map>
#include <memory>
#include <string>
#include <utility>

#include <gtest/gtest.h>

#include "rules/deals.hpp"
#include "rules/legal.hpp"
#include "solver/ceiling.hpp"
#include "solver/solver.hpp"
#include "testing/scenarios.hpp"

namespace sambiki {
namespace {

TEST(BruteForce, AgreesOnTheLastTrick) {
  EXPECT_LT(widest_gap_to_brute_force(kRounds - 1, 60, kMaxBananas), 1e-8);
}

TEST(BruteForce, AgreesOnTheLastTwoTricks) {
  EXPECT_LT(widest_gap_to_brute_force(kRounds - 2, 12, 1), 1e-8);
}

/// Each gives a random scenario its rule, or says whether it has it.
const std::map<std::string, ScenarioFilter>& rules_to_force() {
  const auto with_goal = [](bool (*has)(const Goal&)) {
    return [has](Scenario& each) { return each.goals.size() == 1 && has(each.goals[0]); };
  };
  static const std::map<std::string, ScenarioFilter> all{
      {"led", with_goal([](const Goal& goal) { return !goal.led.full(); })},
      {"holds", with_goal([](const Goal& goal) { return !goal.holds.empty(); })},
      {"sum", with_goal([](const Goal& goal) { return !goal.sums.empty(); })},
      {"leads", with_goal([](const Goal& goal) { return goal.count == Count::leads; })},
      {"exactly", with_goal([](const Goal& goal) { return goal.exactly.size() > 1; })},
      {"same_as", with_goal([](const Goal& goal) { return !goal.same_as.empty(); })},
      {"others", with_goal([](const Goal& goal) { return goal.more_than.others; })},
      {"second_count",
       with_goal([](const Goal& goal) { return goal.more_than.count.has_value(); })},
      {"within", with_goal([](const Goal& goal) { return goal.within.has_value(); })},
      {"always", with_goal([](const Goal& goal) { return goal.always; })},
      {"any_of", with_goal([](const Goal& goal) { return !goal.any_of.empty(); })},
      {"order",
       [](Scenario& each) {
         // These goals count only the last rounds, so that their order is still at stake.
         for (Goal& goal : each.goals) {
           if (!goal.order) continue;
           goal.rounds = {kRounds - 2, kRounds - 1};
           goal.at_least = 1;
         }
         return each.goals.size() > 1 && each.goals.front().order != each.goals.back().order;
       }},
      {"tasks", [](Scenario& each) { return each.tasks.size() > 1; }},
      {"no_lead", [](Scenario& each) { return !each.table.plays.no_lead.empty(); }},
      {"trump_colour", [](Scenario& each) { return each.table.plays.trump_colour.has_value(); }},
      {"inverted",
       [](Scenario& each) {
         each.table.inverted = {kRounds - 1};
         return true;
       }},
      {"rotate", [](Scenario& each) { return each.table.rotate && each.table.blind.size() == 1; }},
      {"turn", [](Scenario& each) { return each.bananas.uses.contains(BananaUse::turn); }}};
  return all;
}

TEST(BruteForce, AgreesUnderEachRule) {
  for (const auto& [name, wanted] : rules_to_force()) {
    EXPECT_LT(widest_gap_to_brute_force(kRounds - 2, 5, 1, wanted), 1e-8) << name;
  }
}

TEST(BruteForce, AgreesWhenEverySeatCanTurnAMonkey) {
  const auto rich = [](Scenario& each) {
    each.bananas = {each.bananas.uses | BananaUses{BananaUse::turn}, kMaxBananas};
    return true;
  };
  EXPECT_LT(widest_gap_to_brute_force(kRounds - 1, 40, kMaxBananas, rich), 1e-8);
}

/// Tries every legal pass, draft and bid on a real `Table`. What follows is valued in a scenario
/// that has neither a pass nor tasks.
class BruteOpening {
 public:
  // NOLINTNEXTLINE(misc-no-recursion): once for each move before the first roll
  double best(const Table& table, const BySeat<Split>& hands, BySeat<Split> after_passes) {
    const auto seat = table.to_move();
    if (!seat) return value(table, after_passes);
    double most = 0;
    for (const Move move : legal_moves(table, SeenHand::of(hands[*seat]))) {
      Table next = table;
      BySeat<Split> held = after_passes;
      if (move.kind == MoveKind::bid) next.note_bid(move.amount);
      if (move.kind == MoveKind::take) next.note_take(move.task);
      if (move.kind == MoveKind::pass) {
        next.note_pass();
        held[*seat].remove(move.colour);
        held[table.receiver(*seat)].add(move.colour);
      }
      most = std::max(most, best(next, hands, held));
    }
    return most;
  }

 private:
  struct Drafted {
    explicit Drafted(GoalGraph goals) : graph(std::move(goals)) {}
    GoalGraph graph;
    Solver solver{graph, 0};
  };

  double value(const Table& table, const BySeat<Split>& hands) {
    const Takers& takers = table.takers();
    auto& drafted = solved_[takers[Place::first].bits() << 8 | takers[Place::second].bits()];
    if (!drafted) {
      drafted = std::make_unique<Drafted>(
          GoalGraph::of(table.scenario().drafted(takers), 1'000'000).value());
    }
    return drafted->solver.value(0, hands.items, drafted->graph.start(bids(table)), 0);
  }

  std::map<unsigned, std::unique_ptr<Drafted>> solved_;
};

TEST(BruteForce, AgreesOnThePassTheDraftAndTheBids) {
  for (const char* text :
       {"table.pass = 'left'\ngoal = {who = 'second', rounds = [1, 2], exactly = 2}\n"
        "task = {goal = {rounds = 3, colour = 'grey', exactly = 1}}",
        "task = [{goal = {rounds = [1, 2, 3], exactly = 'bid'}},"
        "{goal = {rounds = [2, 3], at_least = 1, order = 2}},"
        "{goal = {rounds = [1, 2, 3], at_least = 1, order = 1}}]"}) {
    const Scenario scenario = scenario_with(text);
    Table table(scenario, Seat::zero, 0);
    table.note_deal();
    BruteOpening brute;
    double mean = 0;
    for (const Deal& deal : all_deals()) {
      mean += deal.chance * brute.best(table, deal.splits, deal.splits);
    }
    const Ceiling ceiling = solve(scenario, 0);
    EXPECT_GT(mean, 0.2) << text;
    EXPECT_NEAR(ceiling.chance, mean, 1e-8) << text;
    EXPECT_EQ(ceiling.kind, CeilingKind::exact) << text;
  }
}

}  // namespace
}  // namespace sambiki
