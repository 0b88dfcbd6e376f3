#pragma once

#include <array>
#include <cstdint>
#include <functional>
#include <optional>
#include <string>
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
  /// A machine in any convenient form, its states being strings of bytes.
  struct Draft {
    int letters = 0;
    std::vector<std::string> starts;
    /// Changes a state by a letter. False means that it is lost; one that lasts to the end wins.
    std::function<bool(int round, std::string& state, int letter)> step;
    /// States with different marks are kept apart. It may be empty.
    std::function<std::uint32_t(const std::string& state)> mark;
  };

  /// Nothing if the draft has more than `max_steps` transitions.
  static std::optional<Machine> minimal(const Draft& draft, std::size_t max_steps);

  Node start(std::size_t position) const { return starts_[position]; }
  Node next(int round, Node node, int letter) const {
    return next_[round][static_cast<std::size_t>(node) * letters_ + letter];
  }
  std::uint32_t mark(int round, Node node) const { return marks_[round][node]; }
  /// The nodes of a round, the two settled ones included.
  Node nodes(int round) const { return static_cast<Node>(marks_[round].size()); }

 private:
  int letters_ = 0;
  std::vector<Node> starts_;
  std::array<std::vector<Node>, kRounds> next_;
  std::array<std::vector<std::uint32_t>, kRounds> marks_;
};

}  // namespace sambiki
