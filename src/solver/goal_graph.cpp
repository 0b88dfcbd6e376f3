#include "solver/goal_graph.hpp"

#include <algorithm>
#include <mutex>
#include <utility>

#include <boost/unordered_map.hpp>

namespace sambiki {
namespace {

/// Whether the searches model every rule of a scenario. This lists the ones that they do, so a new
/// rule makes their answers inexact until it is added here.
bool modelled(const Scenario& scenario) {
  const TableRules& table = scenario.table;
  const BananaUses uses{BananaUse::trump, BananaUse::reroll, BananaUse::show, BananaUse::turn};
  return scenario.plays_like({.bananas = {scenario.bananas.uses & uses, scenario.bananas.limit},
                              .table = {table.open,
                                        table.open_colours,
                                        table.blind,
                                        table.deaf,
                                        table.mute,
                                        table.box,
                                        table.signals,
                                        table.inverted,
                                        {table.plays.no_lead, table.plays.trump_colour},
                                        table.rotate,
                                        table.pass,
                                        table.tells},
                              .odds = scenario.odds,
                              .goals = scenario.goals,
                              .tasks = scenario.tasks});
}

}  // namespace

/// Numbers the lists of one node from each part, as they are met.
struct GoalGraph::Tuples {
  /// For each part and round, its letter for each of the whole graph's.
  std::vector<std::array<std::vector<int>, kRounds>> letters;
  std::mutex mutex;
  boost::unordered_map<std::vector<Node>, Node> numbers;
  std::vector<const std::vector<Node>*> by_number{nullptr, nullptr};
  std::vector<Node> scratch;

  /// Of the list in `scratch`.
  Node number() {
    if (std::find(scratch.begin(), scratch.end(), kLost) != scratch.end()) return kLost;
    if (*std::max_element(scratch.begin(), scratch.end()) == kWon) return kWon;
    const auto [entry, added] = numbers.try_emplace(scratch, static_cast<Node>(by_number.size()));
    if (added) by_number.push_back(&entry->first);
    return entry->second;
  }
};

GoalGraph::GoalGraph(std::shared_ptr<const Subject> subject, Automaton automaton)
    : subject_(std::move(subject)),
      automaton_(std::move(automaton)),
      starts_(automaton_.machine.starts().begin(), automaton_.machine.starts().end()),
      symmetries_(symmetries_of(scenario().table.plays, automaton_.alphabets)) {}

GoalGraph::GoalGraph(std::vector<GoalGraph> parts)
    : subject_(parts.front().subject_),
      automaton_{parts.front().automaton_.alphabets},
      parts_(std::move(parts)),
      tuples_(std::make_shared<Tuples>()) {
  for (const GoalGraph& part : parts_) {
    automaton_.alphabets = joint(scenario(), automaton_.alphabets, part.automaton_.alphabets);
    automaton_.exact = automaton_.exact && part.automaton_.exact;
  }
  symmetries_ = symmetries_of(scenario().table.plays, automaton_.alphabets);
  for (const GoalGraph& part : parts_) {
    auto& letters = tuples_->letters.emplace_back();
    for (int round = 0; round < kRounds; ++round) {
      letters[round] = alphabet(round).letters_in(part.alphabet(round));
    }
  }
  for (std::size_t opening = 0; opening < subject_->openings.size(); ++opening) {
    tuples_->scratch.clear();
    for (const GoalGraph& part : parts_) tuples_->scratch.push_back(part.starts_[opening]);
    starts_.push_back(tuples_->number());
  }
}

bool GoalGraph::complete() const { return automaton_.exact && modelled(scenario()); }

std::span<const Node> GoalGraph::nodes_of_parts(Node node) const {
  const std::lock_guard lock(tuples_->mutex);
  return *tuples_->by_number[node];
}

Node GoalGraph::next_of_parts(int round, Node node, int letter) const {
  if (node < kFirstOpenNode) return node;
  const std::lock_guard lock(tuples_->mutex);
  const std::vector<Node>& from = *tuples_->by_number[node];
  for (std::size_t at = 0; at < parts_.size(); ++at) {
    tuples_->scratch[at] =
        parts_[at].automaton_.machine.next(round, from[at], tuples_->letters[at][round][letter]);
  }
  return tuples_->number();
}

std::uint32_t GoalGraph::mark(int round, Node node) const {
  if (node < kFirstOpenNode) return 0;
  if (whole()) return automaton_.machine.mark(round, node);
  const std::span<const Node> nodes = nodes_of_parts(node);
  const auto open = std::max_element(nodes.begin(), nodes.end());
  return parts_[open - nodes.begin()].automaton_.machine.mark(round, *open);
}

std::vector<Node> GoalGraph::starts() const {
  std::vector<Node> nodes = starts_;
  std::sort(nodes.begin(), nodes.end());
  nodes.erase(std::unique(nodes.begin(), nodes.end()), nodes.end());
  return nodes;
}

Node GoalGraph::node_of(const Table& table) const {
  Node node = start(table.takers(), bids(table));
  int round = 0;
  for (const Trick& trick : table.tricks()) {
    node = next(round, node, alphabet(round).letter_of(trick));
    ++round;
  }
  return node;
}

std::size_t GoalGraph::open_nodes(int round) const {
  if (whole()) return automaton_.machine.nodes(round) - kFirstOpenNode;
  if (round == 0) return std::max(starts().back(), kWon) - kWon;
  constexpr std::uint64_t kCountless = 1'000'000'000;
  std::uint64_t product = 1;
  for (const GoalGraph& part : parts_) {
    product = std::min(product * (part.automaton_.machine.nodes(round) - 1), kCountless);
  }
  return static_cast<std::size_t>(product - 1);
}

std::size_t GoalGraph::bytes() const {
  if (whole()) return automaton_.machine.steps() * sizeof(Node);
  constexpr std::size_t kBytesBesideNodes = 96;
  const std::lock_guard lock(tuples_->mutex);
  std::size_t sum = tuples_->numbers.size() * (kBytesBesideNodes + parts_.size() * sizeof(Node));
  for (const GoalGraph& part : parts_) sum += part.automaton_.machine.steps() * sizeof(Node);
  return sum;
}

}  // namespace sambiki
