// How a `GoalGraph` is put together from its strands.

#include <algorithm>
#include <iterator>
#include <utility>

#include "solver/guesses.hpp"
#include "solver/solver.hpp"
#include "solver/strands.hpp"
#include "solver/supply.hpp"

namespace sambiki {
namespace {

/// About what listing the letters of a product costs.
constexpr std::size_t kStepsOfAnAttempt = 10'000;

/// The chance of an automaton's best start that is open, if tricks fell at random.
float ease_of(const Automaton& automaton) {
  const std::vector<float> guesses = guesses_of(automaton, 1)[0];
  float best = guesses.size() > kFirstOpenNode || automaton.machine.starts()[0] == kLost ? 0 : 1;
  for (Node node = kFirstOpenNode; node < guesses.size(); ++node)
    best = std::max(best, guesses[node]);
  return best;
}

/// Hard goals keep a product small, and it is between them that a clash costs most. Ties go by what
/// the automata do, so the order in which goals were written leaves no trace.
Strands hardest_first(Strands strands) {
  std::vector<std::pair<float, Automaton*>> ranked;
  for (Automaton& strand : strands) ranked.emplace_back(ease_of(strand), &strand);
  std::sort(ranked.begin(), ranked.end(), [](const auto& one, const auto& other) {
    const Automaton& a = *one.second;
    const Automaton& b = *other.second;
    if (one.first != other.first) return one.first < other.first;
    for (int round = 0; round < kRounds; ++round) {
      if (*a.alphabets[round] != *b.alphabets[round])
        return *a.alphabets[round] < *b.alphabets[round];
    }
    return a.machine < b.machine;
  });
  Strands sorted;
  for (const auto& entry : ranked) sorted.push_back(std::move(*entry.second));
  return sorted;
}

}  // namespace

class GoalGraph::Packer {
 public:
  Packer(const Scenario& scenario, std::size_t steps, bool counts_monkeys)
      : subject_(std::make_shared<const Subject>(Subject{scenario, Openings(scenario)})),
        steps_(steps),
        counts_monkeys_(counts_monkeys),
        goals_(strands_of(subject_->scenario, subject_->openings, steps)) {
    if (goals_.empty()) goals_.push_back({always_won(scenario, subject_->openings)});
    for (Strands& strands : goals_) {
      for (Automaton& strand : strands) strand = tightened(std::move(strand));
      strands = hardest_first(std::move(strands));
    }
  }

  std::optional<GoalGraph> whole() const {
    Strands by_goal;
    for (const Strands& strands : goals_) {
      auto all = product_of(strands);
      if (!all) return std::nullopt;
      by_goal.push_back(std::move(*all));
    }
    auto all = product_of(hardest_first(std::move(by_goal)));
    if (!all) return std::nullopt;
    return GoalGraph(subject_, std::move(*all));
  }

  /// Each part may take half of the budget that those before it left.
  GoalGraph in_parts(const GraphBudget& budget) const {
    std::size_t solving = budget.solving_in_parts;
    const int spendable = budget.spendable;
    Strands loose;
    for (Strands strands : goals_) {
      std::size_t steps = steps_;
      while (!strands.empty()) {
        loose.push_back(gather(strands, solving / goals_.size(), budget.least_spendable, steps));
      }
    }
    loose = hardest_first(std::move(loose));
    std::vector<GoalGraph> parts;
    for (std::size_t steps = 4 * steps_; !loose.empty();) {
      parts.push_back({subject_, gather(loose, solving / 2, spendable, steps)});
      const std::size_t work = Solver::work(parts.back(), spendable);
      if (work <= solving) solving -= work;
    }
    return parts.size() == 1 ? std::move(parts[0]) : GoalGraph(std::move(parts));
  }

 private:
  Automaton tightened(Automaton automaton) const {
    if (!counts_monkeys_) return automaton;
    return counting_monkeys(std::move(automaton));
  }

  std::optional<Automaton> times(const Automaton& a, const Automaton& b, std::size_t steps) const {
    auto product = both_of(subject_->scenario, a, b, steps);
    if (!product) return std::nullopt;
    return tightened(std::move(*product));
  }

  std::optional<Automaton> product_of(const Strands& strands) const {
    std::optional<Automaton> all = strands[0];
    // Many goals that each fit must not add up to many times the budget.
    std::size_t left = 4 * steps_;
    for (std::size_t at = 1; all && at < strands.size(); ++at) {
      left -= std::min(left, all->machine.steps());
      all = times(*all, strands[at], std::min(left, steps_));
    }
    return all;
  }

  /// Takes out the first strand, and each later one that can join it within `solving`, for as long
  /// as `steps` last.
  Automaton gather(Strands& strands, std::size_t solving, int spendable, std::size_t& steps) const {
    Automaton gathered = std::move(strands[0]);
    Strands left;
    for (std::size_t at = 1; at < strands.size(); ++at) {
      const std::size_t allowed = std::min(steps, steps_ / 4);
      auto more = allowed > 0 ? times(gathered, strands[at], allowed) : std::nullopt;
      steps -= std::min(steps, kStepsOfAnAttempt + (more ? more->machine.steps() : allowed));
      if (more && Solver::work({subject_, *more}, spendable) <= solving) {
        gathered = std::move(*more);
      } else {
        left.push_back(std::move(strands[at]));
      }
    }
    strands = std::move(left);
    return gathered;
  }

  std::shared_ptr<const Subject> subject_;
  std::size_t steps_;
  bool counts_monkeys_;
  std::vector<Strands> goals_;
};

std::optional<GoalGraph> GoalGraph::of(const Scenario& scenario, std::size_t max_work) {
  constexpr std::size_t kWorkOfAStep = 8;
  auto graph = Packer(scenario, max_work / kWorkOfAStep, false).whole();
  if (graph && !graph->automaton().exact) return std::nullopt;
  return graph;
}

GoalGraph GoalGraph::of_all(const Scenario& scenario, const GraphBudget& budget) {
  const Packer packer(scenario, budget.steps, true);
  auto graph = packer.whole();
  if (graph && Solver::work(*graph, budget.spendable) <= budget.solving) {
    return std::move(*graph);
  }
  return packer.in_parts(budget);
}

}  // namespace sambiki
