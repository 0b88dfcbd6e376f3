#include "bots/goal_sense.hpp"

#include <algorithm>

namespace sambiki {
namespace {

/// Ample for any ordinary scenario, and a fraction of a second for the largest.
constexpr std::size_t kSenseWork = 2'000'000;
/// The same for a glance at one task of many.
constexpr std::size_t kGlanceWork = 50'000;

// NOLINTNEXTLINE(misc-no-recursion): once for each bidder
double best_start(const GoalGraph& graph, const Guesses& guesses, Bids bids) {
  for (const Place place : kPlaces) {
    if (bids[place] || !graph.scenario().bidders().contains(place)) continue;
    double best = 0;
    for (int amount = 0; amount <= kMaxBid; ++amount) {
      bids[place] = amount;
      best = std::max(best, best_start(graph, guesses, bids));
    }
    return best;
  }
  return guesses[0][graph.start(bids)];
}

}  // namespace

GoalSense::GoalSense(const Scenario& scenario) : GoalSense(scenario, kSenseWork) {}

GoalSense::GoalSense(const Scenario& scenario, std::size_t most_work) {
  const auto add = [](std::vector<Part>& parts, const Scenario& followed, std::size_t work) {
    auto graph = GoalGraph::of(followed, work);
    if (!graph) return;
    Guesses guesses = guesses_of(*graph, 1);
    parts.push_back({std::move(*graph), std::move(guesses)});
  };
  add(whole_, scenario, most_work);
  if (scenario.goals.size() <= 1) return;
  Scenario alone{.bananas = scenario.bananas, .table = scenario.table, .odds = scenario.odds};
  for (const Goal& goal : scenario.goals) {
    alone.goals = {goal};
    add(each_, alone, most_work / std::max<std::size_t>(scenario.goals.size() / 8, 1));
  }
}

GoalSense::Scores::Scores(const GoalSense& sense, const Table& table) {
  const int round = table.round();
  for (const auto* parts : {&sense.whole_, &sense.each_}) {
    for (const auto& [graph, guesses] : *parts) {
      const Node node = graph.node_of(table);
      if (node < kFirstOpenNode) continue;
      Letters& part = parts_.emplace_back(Letters{&graph.alphabet(round)});
      part.scores.resize(graph.alphabet(round).size());
      for (int letter = 0; letter < graph.alphabet(round).size(); ++letter) {
        part.scores[letter] =
            growth(guesses[round][node], guesses[round + 1][graph.next(round, node, letter)]);
      }
    }
    if (!parts_.empty()) return;
  }
}

double GoalSense::Scores::after(const Trick& trick) const {
  double sum = 0;
  for (const auto& [alphabet, scores] : parts_) sum += scores[alphabet->letter_of(trick)];
  return sum;
}

double GoalSense::Scores::if_won_at(int turn) const {
  double sum = 0;
  for (const auto& [alphabet, scores] : parts_) {
    double weighed = 0;
    double weights = 1e-30;
    for (int letter = 0; letter < alphabet->size(); ++letter) {
      if ((*alphabet)[letter].winner != turn) continue;
      weighed += (*alphabet)[letter].chance * scores[letter];
      weights += (*alphabet)[letter].chance;
    }
    sum += weighed / weights;
  }
  return sum;
}

double GoalSense::after_bids(const Bids& bids) const {
  double sum = 0;
  for (const auto& [graph, guesses] : whole_.empty() ? each_ : whole_) {
    sum += best_start(graph, guesses, bids);
  }
  return sum;
}

double GoalSense::first_impression(const Scenario& scenario) {
  const GoalSense sense(scenario, kGlanceWork);
  double product = 1;
  for (const auto& [graph, guesses] : sense.whole_.empty() ? sense.each_ : sense.whole_) {
    product *= best_start(graph, guesses, {});
  }
  return product;
}

std::size_t GoalSense::bytes() const {
  std::size_t sum = 0;
  for (const auto* parts : {&whole_, &each_}) {
    for (const auto& [graph, guesses] : *parts) {
      for (const auto& nodes : guesses) sum += nodes.size() * (graph.alphabet(0).size() + 2) * 4;
    }
  }
  return sum;
}

}  // namespace sambiki
