#include "solver/ceiling.hpp"

#include <algorithm>
#include <array>
#include <utility>
#include <vector>

#include "rules/deals.hpp"
#include "solver/guesses.hpp"
#include "solver/solver.hpp"

namespace sambiki {
namespace {

constexpr std::size_t kSolvingPerGraphStep = 4;
constexpr std::size_t kSolvingPerStep = 100'000;

/// Parts give only a bound, which more work would hardly improve.
constexpr std::size_t kSolvingPerSolvingInParts = 5;

// A position is given more samples while all come to fewer than this. More than the most gains
// nothing visible.
constexpr std::size_t kSamplesInAll = 2'000'000;
constexpr std::size_t kFewestSamples = 8;
constexpr std::size_t kMostSamples = 256;

/// What samples multiply a position's work by.
constexpr std::size_t cost_of_samples(std::size_t samples) { return 1 + samples / 2; }

GoalGraph graph_within(const Scenario& scenario, int spendable, std::size_t steps,
                       std::size_t solving) {
  return GoalGraph::of_all(
      scenario, {steps, solving, spendable, spendable, solving / kSolvingPerSolvingInParts});
}

/// Rows of this round and later ones are solved whole, the last first, which makes for even steps.
/// Most positions of earlier rounds never come about, so those are solved as the deals ask.
constexpr int kFirstSweptRound = 2;

/// For a lone goal that is past the whole budget.
constexpr int kCeilingsDraws = 20;

/// Whether any seat can learn of another's poses before they are played.
bool poses_can_be_told(const Scenario& scenario, int spendable) {
  const TableRules& table = scenario.table;
  const bool shows = spendable > 0 && scenario.bananas.uses.contains(BananaUse::show);
  const bool talk = !table.signals.empty() || table.tells > 0 || shows;
  return !table.open.empty() || (talk && !table.mute.full());
}

using ByDeal = std::array<double, kDealCount>;

/// For each deal, the most that any pass makes of it. `values` are those of the hands after one.
ByDeal with_best_pass(const ByDeal& values, Direction direction) {
  const auto id = [](const Splits& splits) { return splits_id(splits, kRounds); };
  const auto count = static_cast<std::size_t>(split_count(kRounds));
  std::vector<double> by_id(count * count * count);
  for (std::size_t at = 0; at < kDealCount; ++at)
    by_id[id(all_deals()[at].splits.items)] = values[at];
  ByDeal best{};
  for (std::size_t at = 0; at < kDealCount; ++at) {
    const Splits& dealt = all_deals()[at].splits.items;
    double& most = best[at];
    for (int way = 0; way < Outline::kColourings; ++way) {
      const std::array colours{kColours[way / 9], kColours[way / 3 % 3], kColours[way % 3]};
      if (!dealt[0].has(colours[0]) || !dealt[1].has(colours[1]) || !dealt[2].has(colours[2]))
        continue;
      most = std::max(most, by_id[id(after_pass(dealt, colours, direction))]);
    }
  }
  return best;
}

}  // namespace

std::string_view name_of(CeilingKind kind) {
  if (kind == CeilingKind::exact) return "exact";
  return kind == CeilingKind::open_hand_bound ? "open_hand_bound" : "estimate";
}

struct CeilingSearch::Work {
  /// A row of one part to solve, or else a deal to value.
  struct Item {
    const Solver* solver = nullptr;
    const Layout::Row* row = nullptr;
    std::size_t deal = 0;
  };

  Work(const Scenario& scenario, int bananas, std::size_t solving);

  /// With the best draft and bids.
  double value_of(const Deal& deal, int bananas) const;
  bool solved() const { return graph.whole() && graph.complete() && solvers[0]; }

  int spendable;
  bool open;
  GoalGraph graph;
  std::vector<std::optional<Solver>> solvers;
  /// What the parts that have no solver allow each start, by a guess.
  std::vector<std::pair<Node, double>> starts;
  std::vector<Item> items;
  std::size_t per_step = 1;
  std::size_t done = 0;
  /// For each number of bananas, and each deal.
  std::array<ByDeal, kMaxBananas + 1> values{};
};

CeilingSearch::Work::Work(const Scenario& scenario, int bananas, std::size_t solving)
    : spendable(scenario.bananas.spendable(bananas)),
      open(poses_can_be_told(scenario, spendable)),
      graph(graph_within(scenario, spendable, solving / kSolvingPerGraphStep,
                         solving / (open ? cost_of_samples(kFewestSamples) : 1))),
      solvers(graph.parts().size()) {
  for (const Node start : graph.starts()) starts.emplace_back(start, 1);
  std::size_t left = solving / (open ? cost_of_samples(kFewestSamples) : 1);
  std::size_t total = 0;
  for (std::size_t at = 0; at < solvers.size(); ++at) {
    const GoalGraph& part = graph.parts()[at];
    const std::size_t work = Solver::work(part, spendable);
    if (work > left) {
      const Guesses guesses = guesses_of(part, kCeilingsDraws);
      for (auto& [start, most] : starts)
        most = std::min<double>(most, guesses[0][graph.node_of_part(start, at)]);
      continue;
    }
    left -= work;
    const std::size_t samples =
        std::clamp(kSamplesInAll / solvers.size() / (work + 1), kFewestSamples, kMostSamples);
    total += work * (open ? cost_of_samples(samples) : 1);
    const Solver& solver =
        solvers[at].emplace(part, spendable, open ? static_cast<int>(samples) : 0);
    for (const Layout::Row& row : solver.layout().rows()) {
      if (row.round >= kFirstSweptRound) items.push_back({&solver, &row});
    }
  }
  // Neighbouring deals share most of their futures, so keep the threads apart.
  for (std::size_t at = 0; at < kDealCount; ++at) items.push_back({.deal = at * 149 % kDealCount});
  per_step = 2 + items.size() / (1 + total / kSolvingPerStep);
}

double CeilingSearch::Work::value_of(const Deal& deal, int bananas) const {
  double best = 0;
  for (auto [start, least] : starts) {
    for (std::size_t at = 0; at < solvers.size() && least > best; ++at) {
      const std::optional<Solver>& solver = solvers[at];
      if (!solver) continue;
      least = std::min(least,
                       solver->value(0, deal.splits.items, graph.node_of_part(start, at), bananas));
    }
    best = std::max(best, least);
  }
  return best;
}

CeilingSearch::CeilingSearch(const Scenario& scenario, int bananas, std::size_t solving)
    : work_(std::make_unique<Work>(scenario, bananas, solving)) {}

CeilingSearch::~CeilingSearch() = default;

void CeilingSearch::step(const Parallel& parallel) {
  Work& work = *work_;
  const std::size_t count = std::min(work.per_step, work.items.size() - work.done);
  parallel(count, [&](std::size_t at) {
    const Work::Item& item = work.items[work.done + at];
    if (item.solver != nullptr) return item.solver->solve_row(*item.row);
    for (int bananas = work.solved() ? 0 : work.spendable; bananas <= work.spendable; ++bananas) {
      work.values[bananas][item.deal] = work.value_of(all_deals()[item.deal], bananas);
    }
  });
  work.done += count;
}

double CeilingSearch::progress() const {
  return static_cast<double>(work_->done) / static_cast<double>(work_->items.size());
}

std::optional<Ceiling> CeilingSearch::result() const { return result_with(work_->spendable); }

std::optional<Ceiling> CeilingSearch::result_with(int bananas) const {
  const Work& work = *work_;
  const Scenario& scenario = work.graph.scenario();
  const int spendable = scenario.bananas.spendable(bananas);
  const bool alike = work.solved() && spendable < work.spendable &&
                     poses_can_be_told(scenario, spendable) == work.open;
  if (work.done < work.items.size() || (spendable != work.spendable && !alike)) return std::nullopt;
  const std::optional<Direction> pass = scenario.table.pass;
  const ByDeal values =
      pass ? with_best_pass(work.values[spendable], *pass) : work.values[spendable];
  double sum = 0;
  for (std::size_t at = 0; at < kDealCount; ++at) sum += all_deals()[at].chance * values[at];
  const CeilingKind kind = work.open ? CeilingKind::open_hand_bound : CeilingKind::exact;
  return Ceiling{std::min(sum, 1.0), work.solved() ? kind : CeilingKind::estimate};
}

Ceiling solve(const Scenario& scenario, int bananas, const Parallel& parallel,
              const Progress& progress) {
  for (CeilingSearch search(scenario, bananas);;) {
    search.step(parallel);
    if (progress) progress(search.progress());
    if (const auto ceiling = search.result()) return *ceiling;
  }
}

}  // namespace sambiki
