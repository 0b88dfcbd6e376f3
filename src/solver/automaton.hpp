#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <memory>
#include <optional>

#include "solver/alphabet.hpp"
#include "solver/machine.hpp"

namespace sambiki {

/// Each round's. Rounds in which the poses rank alike share one.
using Alphabets = std::array<std::shared_ptr<const Alphabet>, kRounds>;

Alphabets alphabets_of(const Scenario& scenario,
                       const std::function<std::uint32_t(int round, const Trick&)>& meaning);

/// The alphabets that tell apart all that either of these does.
Alphabets joint(const Scenario& scenario, const Alphabets& a, const Alphabets& b);

/// Some goals as a machine, with the letters that it reads. A node stands for their progress as
/// seen from the seat that leads. It has a start for each of the scenario's `Openings`.
struct Automaton {
  Alphabets alphabets;
  Machine machine;
  /// False if it was cut down to size, and so counts some unlikely ways to win as lost.
  bool exact = true;
};

/// A draft of a machine over these letters, with nothing else filled in.
Machine::Draft draft_over(const Alphabets& alphabets);

/// The automaton of a draft, which is cut down if it would take more than `max_steps`.
Automaton cut_to_size(const Alphabets& alphabets, Machine::Draft draft, std::size_t max_steps);

enum class Join : std::uint8_t { both, either };

/// The automaton that wins when both do, or either. It is cut down likewise.
Automaton cut_join(const Scenario& scenario, const Automaton& a, const Automaton& b, Join join,
                   std::size_t max_steps);

/// The automaton that wins when both do. Nothing if it would take more than `max_steps`.
std::optional<Automaton> both_of(const Scenario& scenario, const Automaton& a, const Automaton& b,
                                 std::size_t max_steps);

}  // namespace sambiki
