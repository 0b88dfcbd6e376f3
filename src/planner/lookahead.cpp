#include "planner/lookahead.hpp"

#include <algorithm>

namespace sambiki {
namespace {

/// Roughly how many deals are in all the beliefs that can start each round, and the share of those
/// of later rounds that one belief of each round can lead to.
constexpr std::array<double, kRounds> kDealsByRound{406, 3'000, 9'000, 13'000, 7'000, 1'000};
constexpr std::array<double, kRounds> kShareReached{1, 0.1, 0.02, 0.003, 0.001, 0.001};

/// Three tricks lose next to nothing, and they keep the later moves cheap too.
constexpr int kEnoughTricks = 3;

/// What it costs to search one deal, for all the numbers of bananas that `tricks` can leave.
double cost_of_a_deal(const GoalGraph& graph, int spendable, int tricks) {
  const BananaUses uses = graph.scenario().bananas.uses;
  // Re-rolls and turns make every number possible at once, and each search cover several.
  const bool at_once = uses.contains(BananaUse::reroll) || uses.contains(BananaUse::turn);
  const double levels =
      at_once ? (spendable + 1) * (spendable + 2) / 2.0 : std::min(spendable, tricks) + 1;
  return levels * (1 + graph.alphabet(0).size() / 30.0);
}

/// About how much searching it takes to look from some `nodes` of round `from` up to `end`.
double planning_cost(const GoalGraph& graph, int spendable, double nodes, int from, int end) {
  double cost = 0;
  for (int round = from; round < end; ++round) {
    nodes = std::min(nodes, static_cast<double>(graph.open_nodes(round)));
    cost += kDealsByRound[round] * nodes * cost_of_a_deal(graph, spendable, round - from);
    nodes *= graph.alphabet(round).size();
  }
  return cost * std::min(kShareReached[from], 1 / static_cast<double>(graph.symmetries().size()));
}

}  // namespace

Lookahead::Lookahead(const GoalGraph& graph, int spendable, std::size_t planned) {
  const auto budget = static_cast<double>(planned);
  const auto furthest = [&](double nodes, int from, int least, int most, double allowed) {
    while (most > least && planning_cost(graph, spendable, nodes, from, most) > allowed) --most;
    return most;
  };
  const auto starts = static_cast<double>(graph.open_nodes(0));
  const auto drafts = all_drafts(static_cast<int>(graph.scenario().tasks.size())).size();
  const double starts_each = std::max(1.0, starts / static_cast<double>(drafts));
  searched_deals_ = budget / 8 / cost_of_a_deal(graph, spendable, 2);

  ends_.fill(kRounds);
  if (planning_cost(graph, spendable, starts_each, 0, kRounds) > budget) {
    ends_[0] = furthest(starts_each, 0, 1, kEnoughTricks, budget);
    for (int round = 1; round < kRounds; ++round) {
      ends_[round] = furthest(1, round, std::min(kRounds, round + ends_[0]),
                              round == 1 ? 1 + kEnoughTricks : kRounds, budget / 3);
    }
  }
  // The first trick is searched whole for each start, however many are alike by symmetry.
  const double roots = starts * kDealsByRound[0] * cost_of_a_deal(graph, spendable, 2);
  end_of_draft_ = roots > budget / 2 ? 0 : furthest(starts, 0, 1, ends_[0], budget);
}

}  // namespace sambiki
