#include "solver/supply.hpp"

#include <bit>
#include <cstddef>
#include <limits>

namespace sambiki {
namespace {

/// By the bits of `Alphabet::Letter::mixes`.
using ByMix = std::array<Supplies, 13>;

/// For each round and mix, the supplies that have its three monkeys left.
constexpr auto kSupplying = [] {
  std::array<ByMix, kRounds> all{};
  for (int round = 0; round < kRounds; ++round) {
    for (int bit = 0; bit < kSupplyBits; ++bit) {
      for (int mix = 0; mix < static_cast<int>(ByMix{}.size()); ++mix) {
        const int greys = kSeatCount * round - bit / 8 - bit % 8;
        const int more_greys = kSeatCount - mix / 4 - mix % 4;
        if (greys >= 0 && more_greys >= 0 && greys + more_greys <= kMonkeysPerColour &&
            bit / 8 + mix / 4 <= kMonkeysPerColour && bit % 8 + mix % 4 <= kMonkeysPerColour) {
          all[round][mix] |= Supplies{1} << bit;
        }
      }
    }
  }
  return all;
}();

constexpr std::size_t shift_of_mix(std::size_t mix) { return 8 * (mix / 4) + mix % 4; }

/// For each round and node, the supplies with which some game goes on from there to `end`.
SuppliesByNode supplies_towards(const Automaton& automaton, Node end) {
  SuppliesByNode all;
  std::vector<Supplies> last(kFirstOpenNode);
  last[end] = ~Supplies{0};
  for (int round = kRounds - 1; round >= 0; --round) {
    const Alphabet& alphabet = *automaton.alphabets[round];
    const std::vector<Supplies>& later = round + 1 < kRounds ? all[round + 1] : last;
    all[round] = last;
    for (Node node = kFirstOpenNode; node < automaton.machine.nodes(round); ++node) {
      ByMix onward{};
      for (int letter = 0; letter < alphabet.size(); ++letter) {
        const Supplies next = later[automaton.machine.next(round, node, letter)];
        for (unsigned mixes = alphabet[letter].mixes; next != 0 && mixes != 0; mixes &= mixes - 1) {
          onward[std::countr_zero(mixes)] |= next;
        }
      }
      Supplies& here = all[round].emplace_back();
      for (std::size_t mix = 0; mix < onward.size(); ++mix) {
        here |= onward[mix] >> shift_of_mix(mix) & kSupplying[round][mix];
      }
    }
  }
  return all;
}

}  // namespace

SuppliesByNode supplies_of(const Automaton& automaton) {
  const Machine& machine = automaton.machine;
  SuppliesByNode all;
  for (int round = 0; round < kRounds; ++round) all[round].resize(machine.nodes(round));
  for (const Node start : machine.starts()) all[0][start] = Supplies{1} << supply_bit(kAllMonkeys);
  for (int round = 0; round + 1 < kRounds; ++round) {
    const Alphabet& alphabet = *automaton.alphabets[round];
    for (Node node = kFirstOpenNode; node < machine.nodes(round); ++node) {
      ByMix onward{};
      for (std::size_t mix = 0; mix < onward.size(); ++mix) {
        onward[mix] = (all[round][node] & kSupplying[round][mix]) << shift_of_mix(mix);
      }
      for (int letter = 0; letter < alphabet.size(); ++letter) {
        const Node next = machine.next(round, node, letter);
        if (next < kFirstOpenNode) continue;
        for (unsigned mixes = alphabet[letter].mixes; mixes != 0; mixes &= mixes - 1) {
          all[round + 1][next] |= onward[std::countr_zero(mixes)];
        }
      }
    }
  }
  return all;
}

Automaton counting_monkeys(Automaton automaton) {
  const Machine& machine = automaton.machine;
  const SuppliesByNode coming = supplies_of(automaton);
  const SuppliesByNode winning = supplies_towards(automaton, kWon);
  const SuppliesByNode losing = supplies_towards(automaton, kLost);
  const auto settled = [&](int round, Node node) {
    if (node < kFirstOpenNode) return node;
    if ((coming[round][node] & winning[round][node]) == 0) return kLost;
    return (coming[round][node] & losing[round][node]) == 0 ? kWon : node;
  };
  bool changes = false;
  for (int round = 0; round < kRounds; ++round) {
    for (Node node = 0; node < machine.nodes(round); ++node) {
      changes = changes || settled(round, node) != node;
    }
  }
  if (!changes) return automaton;

  using State = Machine::Draft::State;
  Machine::Draft draft = draft_over(automaton.alphabets);
  for (const Node start : machine.starts()) draft.starts.push_back(settled(0, start));
  draft.step = [&](int round, State node, int letter) {
    return settled(round + 1, machine.next(round, static_cast<Node>(node), letter));
  };
  draft.mark = [&](int round, State node) { return machine.mark(round, static_cast<Node>(node)); };
  automaton.machine = Machine::minimal(draft, std::numeric_limits<std::size_t>::max()).value();
  return automaton;
}

}  // namespace sambiki
