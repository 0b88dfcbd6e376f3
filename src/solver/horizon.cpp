#include "solver/horizon.hpp"

#include <algorithm>
#include <cstdint>
#include <numeric>

namespace sambiki {
namespace {

constexpr int kHorizonsDraws = 5;

}  // namespace

Horizon::Horizon(const GoalGraph& graph, int spendable, std::size_t solving)
    : graph_(graph), spendable_(spendable), parts_(graph.parts().size()) {
  const std::span<const GoalGraph> goals = graph.parts();
  std::vector<std::size_t> works;
  for (std::size_t at = 0; at < parts_.size(); ++at) {
    parts_[at].bananas = spendable;
    works.push_back(Solver::work(goals[at], spendable));
  }
  // The dearest part gives up a banana at a time, and then its solver.
  while (std::accumulate(works.begin(), works.end(), std::uint64_t{0}) > solving) {
    const auto at = std::max_element(works.begin(), works.end()) - works.begin();
    Part& part = parts_[at];
    if (part.bananas > 0) {
      works[at] = Solver::work(goals[at], --part.bananas);
    } else {
      works[at] = 0;
      part.guesses = guesses_of(goals[at], kHorizonsDraws);
    }
  }
  for (std::size_t at = 0; at < parts_.size(); ++at) {
    if (parts_[at].guesses[0].empty()) parts_[at].solver.emplace(goals[at], parts_[at].bananas);
  }
}

float Horizon::Part::value(int round, const Splits& splits, Node node, int held) const {
  float chance =
      solver ? static_cast<float>(solver->value(round, splits, node, held)) : guesses[round][node];
  // A guess at what the bananas that were not counted add. Something must stand for their later
  // use, or the first small gain would take them.
  for (int more = bananas; more < held; ++more) chance += 0.5F * chance * (1 - chance);
  return chance;
}

Horizon::Spot::Spot(const Horizon& horizon, int round, Node node, int bananas)
    : horizon_(horizon), round_(round), node_(node), bananas_(bananas) {
  if (!horizon.graph_.whole() && node >= kFirstOpenNode)
    nodes_ = horizon.graph_.nodes_of_parts(node);
}

float Horizon::Spot::value(const Splits& splits) const {
  if (nodes_.empty()) return horizon_.parts_[0].value(round_, splits, node_, bananas_);
  float product = 1;
  for (std::size_t at = 0; at < nodes_.size() && product > 0; ++at) {
    if (nodes_[at] == kWon) continue;
    product *= horizon_.parts_[at].value(round_, splits, nodes_[at], bananas_);
  }
  return product;
}

std::size_t Horizon::bytes() const {
  std::size_t sum = 0;
  for (const Part& part : parts_) sum += part.solver ? part.solver->bytes() : 0;
  return sum;
}

}  // namespace sambiki
