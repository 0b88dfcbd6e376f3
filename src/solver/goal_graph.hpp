#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <vector>

#include "solver/openings.hpp"
#include "solver/symmetries.hpp"

namespace sambiki {

/// Some of a trick's three turns, counted from its leader.
using TurnSet = EnumSet<int, kSeatCount>;

/// What may be spent on a graph, counted in steps and never in seconds.
struct GraphBudget {
  /// Transitions looked at, to build it.
  std::size_t steps = 0;
  /// `Solver::work`, for the whole graph.
  std::size_t solving = 0;
  /// The bananas that a solver is to count.
  int spendable = 0;
  /// How few it may count instead, rather than have one goal split among parts.
  int least_spendable = 0;
  /// In place of `solving`, if it must be in parts.
  std::size_t solving_in_parts = solving;
};

/// All of a scenario's goals as one automaton. A node stands for the goals' progress as seen from
/// the seat that leads, so positions that differ only by turning the table are one node, and so are
/// different drafts and bids that leave the same to do.
///
/// A large graph is kept in parts, each of some of the goals. A node is then one node of each part.
/// It is numbered when it is first met, so nothing may depend on the order of such numbers. Any
/// threads may share a graph.
class GoalGraph {
 public:
  /// A whole graph as a newcomer sees it, who does not count the monkeys that are left. Nothing if
  /// it would take more than `max_work` to build.
  static std::optional<GoalGraph> of(const Scenario& scenario, std::size_t max_work);

  /// Whole if the budget allows, and otherwise in parts. It does not depend on the goals' order.
  static GoalGraph of_all(const Scenario& scenario, const GraphBudget& budget);

  const Scenario& scenario() const { return subject_->scenario; }
  bool whole() const { return parts_.empty(); }
  /// Whether it follows every goal exactly, and the solver models every rule.
  bool complete() const;

  /// Only of a whole graph.
  const Automaton& automaton() const { return automaton_; }
  /// Whole graphs, the hardest goals first. A whole graph is its own only part.
  std::span<const GoalGraph> parts() const { return whole() ? std::span(this, 1) : parts_; }
  /// For an open node of a graph that is in parts.
  std::span<const Node> nodes_of_parts(Node node) const;
  Node node_of_part(Node node, std::size_t part) const {
    return whole() || node < kFirstOpenNode ? node : nodes_of_parts(node)[part];
  }

  const Alphabet& alphabet(int round) const { return *automaton_.alphabets[round]; }
  /// The renamings that no rule notices, with the identity first.
  const std::vector<Recolouring>& symmetries() const { return symmetries_; }

  Node start(const Takers& takers, const Bids& bids) const {
    return starts_[subject_->openings.position(takers, bids)];
  }
  /// For a scenario with no tasks.
  Node start(const Bids& bids) const { return start({}, bids); }
  /// Each different start that some draft and bids lead to.
  std::vector<Node> starts() const;
  /// Where a game stands after its complete tricks. It may be of the scenario before its draft.
  Node node_of(const Table& table) const;
  Node next(int round, Node node, int letter) const {
    return whole() ? automaton_.machine.next(round, node, letter)
                   : next_of_parts(round, node, letter);
  }
  /// How many nodes of a round are neither won nor lost: at most, if it is in parts.
  std::size_t open_nodes(int round) const;

  TurnSet blind(int round, Node node) const { return TurnSet::from_bits(mark(round, node)); }
  TurnSet boxed(int round, Node node) const {
    return TurnSet::from_bits(mark(round, node) >> kSeatCount);
  }

  std::size_t bytes() const;

 private:
  struct Subject {
    Scenario scenario;
    Openings openings;
  };
  struct Tuples;
  class Packer;

  GoalGraph(std::shared_ptr<const Subject> subject, Automaton automaton);
  explicit GoalGraph(std::vector<GoalGraph> parts);

  Node next_of_parts(int round, Node node, int letter) const;
  std::uint32_t mark(int round, Node node) const;

  std::shared_ptr<const Subject> subject_;
  Automaton automaton_;  ///< In parts, it has no machine.
  std::vector<GoalGraph> parts_;
  std::shared_ptr<Tuples> tuples_;
  std::vector<Node> starts_;  ///< For each opening.
  std::vector<Recolouring> symmetries_;
};

}  // namespace sambiki
