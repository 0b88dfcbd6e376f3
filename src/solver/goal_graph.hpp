#pragma once

#include <functional>
#include <optional>
#include <vector>

#include "rules/progress.hpp"
#include "solver/alphabet.hpp"
#include "solver/machine.hpp"

namespace sambiki {

/// Some of a trick's three turns, counted from its leader.
using TurnSet = EnumSet<int, kSeatCount>;

/// A renaming of the colours.
using Recolouring = ByColour<Colour>;

/// All of a scenario's goals as one `Machine` over its `Alphabet`. A node stands for the goals'
/// progress as seen from the seat that leads, so positions that differ only by turning the table
/// are one node, and so are different bids that leave the same to do.
class GoalGraph {
 public:
  /// Nothing if it would take more than `max_work` steps to build.
  static std::optional<GoalGraph> of(const Scenario& scenario, std::size_t max_work);

  /// The graph of all the goals if it is `affordable`, and otherwise of as many as are. Leaving
  /// goals out can only raise the chance of winning.
  static GoalGraph of_most(const Scenario& scenario, std::size_t max_work,
                           const std::function<bool(const GoalGraph&)>& affordable);

  /// The scenario, with only the goals that the graph follows.
  const Scenario& scenario() const { return scenario_; }
  /// Whether searches over it leave nothing out: no goal, and no rule that they do not model.
  bool complete() const { return complete_; }
  const Alphabet& alphabet() const { return alphabet_; }
  /// The renamings that no rule notices, with the identity first.
  const std::vector<Recolouring>& symmetries() const { return symmetries_; }

  Node start(const Bids& bids) const;
  /// Each different start that some bids lead to.
  std::vector<Node> starts() const;
  /// Where a game stands after its complete tricks.
  Node node_of(const Table& table) const;
  Node next(int round, Node node, int letter) const { return machine_.next(round, node, letter); }
  /// How many nodes of a round are neither won nor lost.
  std::size_t open_nodes(int round) const { return machine_.nodes(round) - kFirstOpenNode; }

  TurnSet blind(int round, Node node) const {
    return TurnSet::from_bits(machine_.mark(round, node));
  }
  TurnSet boxed(int round, Node node) const {
    return TurnSet::from_bits(machine_.mark(round, node) >> kSeatCount);
  }

 private:
  GoalGraph(Scenario scenario, Alphabet alphabet, Machine machine);

  Scenario scenario_;
  Alphabet alphabet_;
  Machine machine_;
  std::vector<Recolouring> symmetries_;
  bool complete_;
};

}  // namespace sambiki
