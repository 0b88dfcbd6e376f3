#include "planner/lookahead.hpp"

#include <algorithm>
#include <utility>
#include <vector>

namespace sambiki {
namespace {

/// Roughly how many deals are in all the beliefs that can start each round, and the share of those
/// of later rounds that one belief of each round can lead to.
constexpr std::array<double, kRounds> kDealsByRound{406, 3'000, 9'000, 13'000, 7'000, 1'000};
constexpr std::array<double, kRounds> kShareReached{1, 0.1, 0.02, 0.003, 0.001, 0.001};

/// Among flawless seats three tricks lose next to nothing, and they keep the later moves cheap too.
constexpr int kEnoughTricks = 3;
/// The horizon expects no slips, so beside a person each further trick is worth more work.
constexpr double kEffortForPeople = 2;
/// About the share of a search that is left when a hand's colours are open.
constexpr double kShareIfOpen = 0.125;

/// How many different places may lead at one node, on average, halfway through a game.
double leaders_to_a_node(const GoalGraph& graph) {
  if (!graph.whole()) return 1;
  const Machine& machine = graph.automaton().machine;
  std::vector<SeatSet> leaders(machine.nodes(0), {Seat::zero});
  for (int round = 0; round < kRounds / 2; ++round) {
    std::vector<SeatSet> later(machine.nodes(round + 1));
    const Alphabet& alphabet = graph.alphabet(round);
    for (Node node = kFirstOpenNode; node < leaders.size(); ++node) {
      for (int letter = 0; letter < alphabet.size(); ++letter) {
        SeatSet& next = later[machine.next(round, node, letter)];
        next = next |
               seats_of(PlaceSet::from_bits(leaders[node].bits()), kSeats[alphabet[letter].winner]);
      }
    }
    leaders = std::move(later);
  }
  double sum = 0;
  for (Node node = kFirstOpenNode; node < leaders.size(); ++node) sum += leaders[node].size();
  return std::max(1.0, sum / std::max(1.0, static_cast<double>(graph.open_nodes(kRounds / 2))));
}

struct PlanningCosts {
  const GoalGraph& graph;
  int spendable;
  double copies = 1;  ///< How many times each node is searched.

  /// Of searching one deal, for all the numbers of bananas that `tricks` can leave.
  double of_a_deal(int tricks) const {
    const BananaUses uses = graph.scenario().bananas.uses;
    // Re-rolls and turns make every number possible at once, and each search cover several.
    const bool at_once = uses.contains(BananaUse::reroll) || uses.contains(BananaUse::turn);
    const double levels =
        at_once ? (spendable + 1) * (spendable + 2) / 2.0 : std::min(spendable, tricks) + 1;
    return levels * (1 + graph.alphabet(0).size() / 30.0);
  }

  /// Of looking from some `nodes` of round `from` up to `end`.
  double of(double nodes, int from, int end) const {
    double cost = 0;
    for (int round = from; round < end; ++round) {
      nodes = std::min(nodes, std::max(1.0, copies * static_cast<double>(graph.open_nodes(round))));
      cost += kDealsByRound[round] * nodes * of_a_deal(round - from);
      nodes *= graph.alphabet(round).size();
    }
    return cost * std::min(kShareReached[from], 1 / static_cast<double>(graph.symmetries().size()));
  }

  int furthest(double nodes, int from, int least, int most, double budget) const {
    while (most > least && of(nodes, from, most) > budget) --most;
    return most;
  }
};

}  // namespace

Lookahead::Lookahead(const GoalGraph& graph, int spendable, std::size_t planned, bool people) {
  const Scenario& scenario = graph.scenario();
  PlanningCosts costs{graph, spendable};
  auto budget = static_cast<double>(planned);
  searched_deals_ = budget / 8 / costs.of_a_deal(2);
  if (people) {
    // After bids the first play is not the first move, which alone may be slow.
    if (scenario.bidders().empty()) budget *= kEffortForPeople;
    if (!(scenario.table.open | scenario.table.open_colours).empty()) budget /= kShareIfOpen;
    // Positions that differ in a person's turn are not alike. With tasks, those of other drafts
    // make up for that, since a game never comes to them.
    if (scenario.tasks.empty()) costs.copies = leaders_to_a_node(graph);
  }

  ends_.fill(kRounds);
  if (costs.of(1, 0, kRounds) > budget) {
    ends_[0] = costs.furthest(1, 0, 1, kEnoughTricks, budget);
    for (int round = 1; round < kRounds; ++round) {
      ends_[round] = costs.furthest(1, round, std::min(kRounds, round + ends_[0]),
                                    round == 1 ? 1 + kEnoughTricks : kRounds, budget / 3);
    }
  }
  // The first trick is searched whole for each start, whatever the symmetries.
  const auto starts = static_cast<double>(graph.open_nodes(0));
  if (starts * kDealsByRound[0] * costs.of_a_deal(2) > budget / 2) return;
  end_of_opening_ = costs.furthest(starts, 0, 1, ends_[0], budget / 2);
}

}  // namespace sambiki
