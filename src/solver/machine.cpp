#include "solver/machine.hpp"

#include <algorithm>
#include <tuple>
#include <utility>

#include <boost/unordered/unordered_flat_map.hpp>

namespace sambiki {

/// The states that one round can start in, numbered as they are met. The first is the lost one.
struct Machine::Layer {
  std::vector<Draft::State> states{0};
  std::vector<double> chances{0};
  boost::unordered_flat_map<Draft::State, Node> numbers;
  /// A row for each state that is not lost.
  std::vector<Node> next;

  Node number(Draft::State state, double chance) {
    if (state == 0) return 0;
    const auto [entry, added] = numbers.try_emplace(state, static_cast<Node>(states.size()));
    if (added) {
      states.push_back(state);
      chances.push_back(0);
    }
    chances[entry->second] += chance;
    return entry->second;
  }

  void keep_likeliest(std::size_t count) {
    std::vector<std::pair<double, std::size_t>> ranked;
    for (std::size_t at = 1; at < states.size(); ++at) ranked.emplace_back(-chances[at], at);
    std::sort(ranked.begin(), ranked.end());
    for (std::size_t at = count; at < ranked.size(); ++at) states[ranked[at].second] = 0;
  }

  void spread(const Draft& draft, int round, Layer& later) {
    numbers = {};
    for (std::size_t at = 1; at < states.size(); ++at) {
      for (int letter = 0; states[at] != 0 && letter < draft.letters[round]; ++letter) {
        next.push_back(later.number(draft.step(round, states[at], letter),
                                    draft.chance ? chances[at] * draft.chance(round, letter) : 0));
      }
    }
  }
};

std::optional<Machine> Machine::minimal(const Draft& draft, std::size_t max_steps) {
  Machine machine;
  machine.letters_ = draft.letters;
  std::array<Layer, kRounds + 1> layers;
  for (const Draft::State start : draft.starts) {
    machine.starts_.push_back(layers[0].number(start, 1));
  }
  for (int round = 0; round < kRounds; ++round) {
    const auto letters = static_cast<std::size_t>(draft.letters[round]);
    const std::size_t room = max_steps / letters / (draft.chance ? kRounds - round : 1);
    const std::size_t met = layers[round].states.size() - 1;
    if (met > room) {
      if (!draft.chance) return std::nullopt;
      layers[round].keep_likeliest(room);
      machine.cut_down_ = true;
    }
    max_steps -= std::min(met, room) * letters;
    layers[round].spread(draft, round, layers[round + 1]);
  }

  std::vector<Node> merged(layers[kRounds].states.size(), kWon);
  merged[0] = kLost;
  for (int round = kRounds - 1; round >= 0; --round) {
    merged = machine.merge(draft, round, layers[round], merged);
  }
  for (Node& start : machine.starts_) start = merged[start];
  return machine;
}

/// Makes a round's nodes, and gives that of each state. `later` has those of the next round.
std::vector<Node> Machine::merge(const Draft& draft, int round, const Layer& layer,
                                 const std::vector<Node>& later) {
  const auto letters = static_cast<std::size_t>(letters_[round]);
  std::vector<Node>& rows = next_[round];
  rows.assign(letters, kLost);
  rows.resize(2 * letters, kWon);
  marks_[round].assign(kFirstOpenNode, 0);
  boost::unordered_flat_map<std::vector<Node>, Node> futures;
  std::vector<Node> merged;
  std::vector<Node> future;
  auto step = layer.next.begin();
  for (const Draft::State state : layer.states) {
    future.assign(letters, kLost);
    if (state != 0) {
      for (Node& node : future) node = later[*step++];
    }
    if (future[0] < kFirstOpenNode &&
        std::equal(future.begin() + 1, future.end(), future.begin())) {
      merged.push_back(future[0]);
      continue;
    }
    future.push_back(draft.mark(round, state));
    const auto [entry, added] = futures.try_emplace(future, nodes(round));
    if (added) {
      rows.insert(rows.end(), future.begin(), future.end() - 1);
      marks_[round].push_back(future.back());
    }
    merged.push_back(entry->second);
  }
  return merged;
}

std::size_t Machine::steps() const {
  std::size_t sum = 0;
  for (const std::vector<Node>& rows : next_) sum += rows.size();
  return sum;
}

bool operator<(const Machine& a, const Machine& b) {
  return std::tie(a.next_, a.starts_, a.marks_) < std::tie(b.next_, b.starts_, b.marks_);
}

}  // namespace sambiki
