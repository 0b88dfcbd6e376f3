#include "solver/solver.hpp"

#include <algorithm>

#include "rules/deals.hpp"
#include "solver/solver_round.hpp"

namespace sambiki {
namespace {

constexpr double kFixedPoint = 4e9;

/// Bananas that can only show a hand are of no use when colours are public.
int useful_bananas(const GoalGraph& graph, int spendable) {
  const BananaUses useful{BananaUse::trump, BananaUse::reroll};
  return (graph.scenario().bananas.uses & useful).empty() ? 0 : spendable;
}

/// Calls `visit` with every three splits of `size` that the eighteen monkeys allow.
template <class Visit>
void each_splits(int size, Visit visit) {
  std::vector<Split> splits;
  for (int white = 0; white <= size; ++white) {
    for (int grey = 0; white + grey <= size; ++grey)
      splits.emplace_back(size - white - grey, white, grey);
  }
  for (const Split a : splits) {
    for (const Split b : splits) {
      if (!kAllMonkeys.covers(a + b)) continue;
      for (const Split c : splits) {
        if (kAllMonkeys.covers(a + b + c)) visit(Splits{a, b, c});
      }
    }
  }
}

}  // namespace

Solver::Solver(const GoalGraph& graph, int spendable, int samples)
    : graph_(graph),
      spendable_(useful_bananas(graph, spendable)),
      samples_(samples),
      chances_(graph.scenario().pose_chances()),
      misses_(chances_) {
  constexpr std::uint32_t kNoRow = ~std::uint32_t{0};
  std::size_t total = 0;
  for (int round = 0; round < kRounds; ++round) {
    const int size = kRounds - round;
    const auto count = static_cast<std::size_t>(split_count(size));
    std::vector<std::uint32_t>& rows = rows_[round];
    rows.assign(count * count * count, kNoRow);
    each_splits(size, [&](const Splits& splits) {
      if (rows[splits_id(splits, size)] != kNoRow) return;
      for (const Recolouring& names : graph.symmetries()) {
        rows[splits_id(recoloured(splits, names), size)] = static_cast<std::uint32_t>(total);
      }
      total += graph.open_nodes(round) * (spendable_ + 1);
    });
  }
  table_ = std::vector<std::atomic<std::uint32_t>>(total);
}

std::size_t Solver::positions(const GoalGraph& graph, int spendable) {
  std::size_t total = 0;
  for (int round = 0; round < kRounds; ++round) {
    each_splits(kRounds - round,
                [&](const Splits& /*splits*/) { total += graph.open_nodes(round); });
  }
  return total * (useful_bananas(graph, spendable) + 1) / graph.symmetries().size();
}

std::atomic<std::uint32_t>* Solver::row(int round, const Splits& splits) const {
  if (round == kRounds) return nullptr;
  return table_.data() + rows_[round][splits_id(splits, kRounds - round)];
}

double Solver::value(int round, const Splits& splits, Node node, int bananas) const {
  return value(round, splits, row(round, splits), node, std::min(bananas, spendable_));
}

double Solver::value(int round, const Splits& splits, std::atomic<std::uint32_t>* row, Node node,
                     int bananas) const {
  if (node < kFirstOpenNode) return node == kWon ? 1 : 0;
  std::atomic<std::uint32_t>* levels = row + std::size_t{node - kFirstOpenNode} * (spendable_ + 1);
  std::uint32_t stored = levels[bananas].load(std::memory_order_relaxed);
  if (stored == 0) {
    // Symmetric hands round differently, so always work on the same one of them: then the answer
    // does not depend on which was asked for first.
    Splits least = splits;
    for (const Recolouring& names : graph_.symmetries()) {
      const Splits renamed = recoloured(splits, names);
      if (splits_id(renamed, kRounds - round) < splits_id(least, kRounds - round)) least = renamed;
    }
    Round position(*this, round, least, node, bananas);
    const Round::ByBananas<double> values = position.solve();
    for (int level = position.fewest(); level <= position.most(); ++level) {
      levels[level].store(static_cast<std::uint32_t>(values[level] * kFixedPoint + 1.5),
                          std::memory_order_relaxed);
    }
    stored = levels[bananas].load(std::memory_order_relaxed);
  }
  return (stored - 1) * (1 / kFixedPoint);
}

double Solver::value(const Parallel& parallel, const Progress& progress) const {
  const std::vector<Node> starts = graph_.starts();
  std::vector<double> values(kDealCount);
  const std::size_t stages = std::min<std::size_t>(40, 1 + table_.size() * (samples_ + 1) / 200000);
  in_stages(parallel, kDealCount, stages, progress, [&](std::size_t item) {
    // Neighbouring deals share most of their futures, so keep the threads apart.
    const std::size_t at = item * 149 % kDealCount;
    const Deal& deal = all_deals()[at];
    for (const Node start : starts) {
      values[at] =
          std::max(values[at], deal.chance * value(0, deal.splits.items, start, spendable_));
    }
  });
  double sum = 0;
  for (const double each : values) sum += each;
  return std::min(sum, 1.0);
}

}  // namespace sambiki
