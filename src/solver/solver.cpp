#include "solver/solver.hpp"

#include <algorithm>

#include "solver/solver_round.hpp"

namespace sambiki {
namespace {

constexpr double kFixedPoint = 4e9;

/// Bananas that can only show a hand are of no use when colours are public.
int useful_bananas(const GoalGraph& graph, int spendable) {
  return (graph.scenario().bananas.uses - BananaUses{BananaUse::show}).empty() ? 0 : spendable;
}

}  // namespace

Solver::Solver(const GoalGraph& graph, int spendable, int samples)
    : graph_(graph),
      spendable_(useful_bananas(graph, spendable)),
      samples_(samples),
      chances_(graph.scenario().pose_chances()),
      misses_(chances_),
      layout_(graph),
      table_(layout_.size() * (spendable_ + 1)) {}

std::size_t Solver::positions(const GoalGraph& graph, int spendable) {
  return Layout(graph).size() * (useful_bananas(graph, spendable) + 1);
}

std::size_t Solver::work(const GoalGraph& graph, int spendable) {
  // A position costs about one more for each of these that an outline can be spelt in.
  constexpr double kSpellingsToAUnit = 4;
  std::size_t spellings = 0;
  for (int id = 0; id < Outline::kCount; id += 4) {
    spellings += graph.alphabet(0).spellings(Outline::of_id(id)).size();
  }
  const double each = static_cast<double>(spellings) / Outline::kColourings / kSpellingsToAUnit;
  const double all = static_cast<double>(positions(graph, spendable)) * std::max(1.0, each);
  return static_cast<std::size_t>(std::min(all, 4e9));
}

double Solver::value(int round, const Splits& splits, Node node, int bananas) const {
  if (node < kFirstOpenNode) return node == kWon ? 1 : 0;
  return value(layout_.row(round, splits), node, std::min(bananas, spendable_));
}

double Solver::value(const Layout::Row& row, Node node, int bananas) const {
  const std::uint32_t slot = layout_.slot(row, node);
  if (slot == Layout::kNowhere) return 0;
  std::atomic<std::uint32_t>* levels = &table_[(row.first + slot) * (spendable_ + 1)];
  std::uint32_t stored = levels[bananas].load(std::memory_order_relaxed);
  if (stored == 0) {
    // Symmetric hands round differently, so always work on the row's own: then the answer does not
    // depend on which was asked for first.
    Round position(*this, row.round, row.splits, node, bananas);
    const Round::ByBananas<double> values = position.solve();
    for (int level = position.fewest(); level <= position.most(); ++level) {
      levels[level].store(static_cast<std::uint32_t>(values[level] * kFixedPoint + 1.5),
                          std::memory_order_relaxed);
    }
    stored = levels[bananas].load(std::memory_order_relaxed);
  }
  return (stored - 1) * (1 / kFixedPoint);
}

void Solver::solve_row(const Layout::Row& row) const {
  for (Node node = kFirstOpenNode; node < graph_.automaton().machine.nodes(row.round); ++node) {
    for (int bananas = 0; bananas <= spendable_; ++bananas) value(row, node, bananas);
  }
}

}  // namespace sambiki
