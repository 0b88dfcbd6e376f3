#include "solver/solver.hpp"

#include <algorithm>

#include "solver/solver_round.hpp"

namespace sambiki {
namespace {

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
      table_(layout_.size() * (spendable_ + 1)) {
  for (int level = 0; level <= spendable_; ++level) {
    table_[kLost * (spendable_ + 1) + level] = 1;
    table_[kWon * (spendable_ + 1) + level] = static_cast<std::uint32_t>(kFixedPoint + 1);
  }
}

std::size_t Solver::positions(const GoalGraph& graph, int spendable) {
  return (Layout(graph).size() - kFirstOpenNode) * (useful_bananas(graph, spendable) + 1);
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

std::uint32_t Solver::work_out(const Cell& at, int bananas) const {
  // Symmetric hands round differently, so always work on the row's own: then the answer does not
  // depend on which was asked for first.
  Round position(*this, at.row->round, at.row->splits, at.node, bananas);
  const Round::ByBananas<double> values = position.solve();
  for (int level = position.fewest(); level <= position.most(); ++level) {
    at.levels[level].store(static_cast<std::uint32_t>(values[level] * kFixedPoint + 1.5),
                           std::memory_order_relaxed);
  }
  return at.levels[bananas].load(std::memory_order_relaxed);
}

void Solver::solve_row(const Layout::Row& row) const {
  for (Node node = kFirstOpenNode; node < graph_.automaton().machine.nodes(row.round); ++node) {
    for (int bananas = 0; bananas <= spendable_; ++bananas) value(cell(row, node), bananas);
  }
}

}  // namespace sambiki
