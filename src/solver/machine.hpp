#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <optional>
#include <span>
#include <vector>

#include "core/monkey.hpp"

namespace sambiki {

/// A state of a `Machine`, numbered within its round.
using Node = std::uint32_t;
inline constexpr Node kLost = 0;
inline constexpr Node kWon = 1;
inline constexpr Node kFirstOpenNode = 2;

/// The smallest automaton that reads one letter a round and ends won or lost. States with the same
/// future are one node, and a state whose result is settled is `kLost` or `kWon` at once.
class Machine {
 public:
  /// A machine in any convenient form. State 0 is lost, and any other that lasts to the end wins.
  struct Draft {
    using State = std::uint64_t;

    std::array<int, kRounds> letters{};
    std::vector<State> starts;
    std::function<State(int round, State state, int letter)> step;
    /// States with different marks are kept apart.
    std::function<std::uint32_t(int round, State state)> mark;
    /// How likely a letter is. If this is given, a draft that is too large is cut down to its
    /// likeliest states, and the others count as lost.
    std::function<double(int round, int letter)> chance;
  };

  /// Nothing if the draft has more than `max_steps` transitions, and cannot be cut down.
  static std::optional<Machine> minimal(const Draft& draft, std::size_t max_steps);

  std::span<const Node> starts() const { return starts_; }
  Node next(int round, Node node, int letter) const {
    return next_[round][static_cast<std::size_t>(node) * letters_[round] + letter];
  }
  std::uint32_t mark(int round, Node node) const { return marks_[round][node]; }
  /// The nodes of a round, the two settled ones included.
  Node nodes(int round) const { return static_cast<Node>(marks_[round].size()); }
  std::size_t steps() const;
  bool cut_down() const { return cut_down_; }

  /// Orders machines by nothing but what they do.
  friend bool operator<(const Machine& a, const Machine& b);

 private:
  struct Layer;

  std::vector<Node> merge(const Draft& draft, int round, const Layer& layer,
                          const std::vector<Node>& later);

  std::array<int, kRounds> letters_{};
  std::vector<Node> starts_;
  std::array<std::vector<Node>, kRounds> next_;
  std::array<std::vector<std::uint32_t>, kRounds> marks_;
  bool cut_down_ = false;
};

}  // namespace sambiki
