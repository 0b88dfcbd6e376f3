#include "solver/machine.hpp"

#include <algorithm>

#include <boost/unordered/unordered_flat_map.hpp>

namespace sambiki {
namespace {

constexpr Node kNoState = ~Node{0};

/// The states that one round can start in, numbered as they are met.
struct Layer {
  std::vector<std::string> states;
  boost::unordered_flat_map<std::string, Node> numbers;
  std::vector<Node> next;

  Node number(const std::string& state) {
    const auto [entry, added] = numbers.try_emplace(state, static_cast<Node>(states.size()));
    if (added) states.push_back(state);
    return entry->second;
  }
};

}  // namespace

std::optional<Machine> Machine::minimal(const Draft& draft, std::size_t max_steps) {
  const auto letters = static_cast<std::size_t>(draft.letters);
  Machine machine;
  machine.letters_ = draft.letters;
  std::array<Layer, kRounds + 1> layers;
  for (const std::string& start : draft.starts) machine.starts_.push_back(layers[0].number(start));

  std::size_t steps = 0;
  std::string state;
  for (int round = 0; round < kRounds; ++round) {
    steps += layers[round].states.size() * letters;
    if (steps > max_steps) return std::nullopt;
    for (const std::string& from : layers[round].states) {
      for (int letter = 0; letter < draft.letters; ++letter) {
        state = from;
        const bool alive = draft.step(round, state, letter);
        layers[round].next.push_back(alive ? layers[round + 1].number(state) : kNoState);
      }
    }
  }

  std::vector<Node> merged(layers[kRounds].states.size(), kWon);
  for (int round = kRounds - 1; round >= 0; --round) {
    std::vector<Node>& next = machine.next_[round];
    next.assign(letters, kLost);
    next.resize(2 * letters, kWon);
    machine.marks_[round].assign(kFirstOpenNode, 0);
    boost::unordered_flat_map<std::vector<Node>, Node> futures;
    std::vector<Node> earlier;
    std::vector<Node> future;
    auto step = layers[round].next.begin();
    for (const std::string& from : layers[round].states) {
      future.clear();
      for (std::size_t letter = 0; letter < letters; ++letter, ++step) {
        future.push_back(*step == kNoState ? kLost : merged[*step]);
      }
      if (future[0] < kFirstOpenNode &&
          std::equal(future.begin() + 1, future.end(), future.begin())) {
        earlier.push_back(future[0]);
        continue;
      }
      future.push_back(draft.mark ? draft.mark(from) : 0);
      const auto [entry, added] = futures.try_emplace(future, machine.nodes(round));
      if (added) {
        next.insert(next.end(), future.begin(), future.end() - 1);
        machine.marks_[round].push_back(future.back());
      }
      earlier.push_back(entry->second);
    }
    merged = std::move(earlier);
  }
  for (Node& start : machine.starts_) start = merged[start];
  return machine;
}

}  // namespace sambiki
