#include "lab/costs.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "bots/partner.hpp"
#include "solver/solver.hpp"

// The numbers are fitted to the steps of reports on the campaign, where they are right to within
// about half. Square roots, unlike other powers, give the same bits on every machine.

namespace sambiki {
namespace {

/// What bananas multiply every search by.
double cost_of_bananas(const GameSetup& setup) {
  const BananaRules& rules = setup.scenario->bananas;
  const double spendable = rules.spendable(setup.bananas);
  const bool at_once =
      rules.uses.contains(BananaUse::reroll) || rules.uses.contains(BananaUse::turn);
  return (rules.uses.contains(BananaUse::trump) ? 1 + spendable / 4 : 1) *
         (at_once ? 1 + spendable : 1);
}

/// What the table's rules multiply a game by. Talk adds searches, and open hands leave fewer deals.
double cost_of_table(const TableRules& table) {
  constexpr std::array<double, kSeatCount + 1> kByOpenHands{1, 0.28, 0.15, 0.1};
  const double signals = table.signals.empty() ? 1 : 3.5;
  return (table.tells > 0 ? 6.5 : signals) * (table.pass ? 1.6 : 1) *
         kByOpenHands[(table.open | table.open_colours).size()];
}

}  // namespace

double weight_of(const Scenario& scenario) {
  const int spendable = scenario.bananas.spendable(kMaxBananas);
  const GoalGraph graph =
      GoalGraph::of_all(scenario, {kPartnerBudget.solved, kPartnerBudget.solved, spendable});
  const std::size_t work =
      graph.whole() ? Solver::work(graph, spendable) : 2 * kPartnerBudget.solved;
  const double parts = std::max(1.0, static_cast<double>(graph.parts().size()) / 2);
  // Games that begin with different tasks or bids share less of their work.
  const double plainest = graph.open_nodes(0) > 1 ? 2.6 : 2;
  return plainest * std::sqrt(std::sqrt(1 + static_cast<double>(work) / 40'000)) * parts;
}

Cost cost_of(const GameSetup& setup, Lineup lineup, double weight, double effort) {
  const BotKind strongest = *std::max_element(lineup.begin(), lineup.end());
  const double search = weight * cost_of_bananas(setup);
  const double game = search * cost_of_table(setup.scenario->table);
  if (strongest == BotKind::random) return {0, 0.05};
  if (strongest == BotKind::beginner) return {0, 0.2};
  if (lineup != three(strongest)) return {20 * search, 0.8 * game};
  if (strongest == BotKind::partner) return {60 * search, game};
  return {(100 + 3500 * effort) * search, 0.7 * game};
}

}  // namespace sambiki
