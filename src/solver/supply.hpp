#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "core/hand.hpp"
#include "solver/automaton.hpp"

// A machine reads any letters, but the box holds only six monkeys of a colour.

namespace sambiki {

/// Some of the ways in which the colours played before a round can add up, one bit each.
using Supplies = std::uint64_t;
inline constexpr int kSupplyBits = 64;

/// The bit for a game in which these monkeys are still in hand.
constexpr int supply_bit(Split left) {
  const Split played = kAllMonkeys - left;
  return 8 * played.count(Colour::brown) + played.count(Colour::white);
}

/// For each round and node, those with which a game can come there.
using SuppliesByNode = std::array<std::vector<Supplies>, kRounds>;
SuppliesByNode supplies_of(const Automaton& automaton);

/// The same verdict on every real game, but a node is settled as soon as the monkeys that are left
/// could only win, or only lose.
Automaton counting_monkeys(Automaton automaton);

}  // namespace sambiki
