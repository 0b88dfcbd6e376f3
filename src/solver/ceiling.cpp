#include "solver/ceiling.hpp"

#include <algorithm>

#include "solver/solver.hpp"

namespace sambiki {
namespace {

// The budget: about 100 MB and 30 s of one core.
constexpr std::size_t kMaxSolvedPositions = 25'000'000;
constexpr std::size_t kMaxGraphWork = 30'000'000;

// Sampling costs one position for each sample. More than the most gains nothing visible.
constexpr std::size_t kSampledPositions = 2'000'000;
constexpr std::size_t kFewestSamples = 8;
constexpr std::size_t kMostSamples = 256;

/// Whether any seat can learn of another's poses before they are played.
bool poses_can_be_told(const Scenario& scenario, int spendable) {
  const TableRules& table = scenario.table;
  const bool shows = spendable > 0 && scenario.bananas.uses.contains(BananaUse::show);
  return !table.open.empty() ||
         ((!table.signals.empty() || table.tells > 0 || shows) && !table.mute.full());
}

}  // namespace

std::string_view name_of(CeilingKind kind) {
  if (kind == CeilingKind::exact) return "exact";
  return kind == CeilingKind::open_hand_bound ? "open_hand_bound" : "estimate";
}

Ceiling solve(const Scenario& scenario, int bananas, const Parallel& parallel,
              const Progress& progress) {
  const int spendable = scenario.bananas.spendable(bananas);
  const bool open = poses_can_be_told(scenario, spendable);
  const GoalGraph graph = GoalGraph::of_most(scenario, kMaxGraphWork, [&](const GoalGraph& most) {
    return Solver::positions(most, spendable) * (open ? kFewestSamples : 1) <= kMaxSolvedPositions;
  });
  const std::size_t samples = std::clamp(
      kSampledPositions / (Solver::positions(graph, spendable) + 1), kFewestSamples, kMostSamples);
  const double chance =
      Solver(graph, spendable, open ? static_cast<int>(samples) : 0).value(parallel, progress);
  if (!graph.complete()) return {chance, CeilingKind::estimate};
  return {chance, open ? CeilingKind::open_hand_bound : CeilingKind::exact};
}

}  // namespace sambiki
