#include "solver/automaton.hpp"

#include <algorithm>
#include <utility>
#include <vector>

namespace sambiki {
namespace {

using PairState = Machine::Draft::State;

constexpr PairState paired(Join join, Node one, Node other) {
  if (join == Join::both && (one == kLost || other == kLost)) return 0;
  if (join == Join::either && (one == kWon || other == kWon)) one = other = kWon;
  return PairState{one} << 32 | other;
}

/// It refers to both automata.
Machine::Draft draft_of_pairs(const Alphabets& alphabets, const Automaton& a, const Automaton& b,
                              Join join) {
  std::array<std::vector<int>, kRounds> in_a;
  std::array<std::vector<int>, kRounds> in_b;
  for (int round = 0; round < kRounds; ++round) {
    in_a[round] = alphabets[round]->letters_in(*a.alphabets[round]);
    in_b[round] = alphabets[round]->letters_in(*b.alphabets[round]);
  }
  Machine::Draft draft = draft_over(alphabets);
  for (std::size_t at = 0; at < a.machine.starts().size(); ++at) {
    draft.starts.push_back(paired(join, a.machine.starts()[at], b.machine.starts()[at]));
  }
  draft.step = [&a, &b, join, in_a, in_b](int round, PairState state, int letter) {
    return paired(join, a.machine.next(round, static_cast<Node>(state >> 32), in_a[round][letter]),
                  b.machine.next(round, static_cast<Node>(state), in_b[round][letter]));
  };
  // Open nodes agree on the mark, and a settled one has none.
  draft.mark = [&a, &b](int round, PairState state) {
    return a.machine.mark(round, static_cast<Node>(state >> 32)) |
           b.machine.mark(round, static_cast<Node>(state));
  };
  return draft;
}

}  // namespace

Alphabets alphabets_of(const Scenario& scenario,
                       const std::function<std::uint32_t(int round, const Trick&)>& meaning) {
  std::array<std::shared_ptr<const Alphabet>, 2> by_ranking;
  Alphabets alphabets;
  for (int round = 0; round < kRounds; ++round) {
    const bool inverted = scenario.table.inverted.contains(round);
    auto& shared = by_ranking[inverted ? 1 : 0];
    if (!shared) {
      shared = std::make_shared<const Alphabet>(
          scenario, inverted, [&](const Trick& trick) { return meaning(round, trick); });
    }
    alphabets[round] = shared;
  }
  return alphabets;
}

Alphabets joint(const Scenario& scenario, const Alphabets& a, const Alphabets& b) {
  const auto same = [](const auto& one, const auto& other) { return *one == *other; };
  if (std::equal(a.begin(), a.end(), b.begin(), same)) return a;
  return alphabets_of(scenario, [&](int round, const Trick& trick) {
    return a[round]->letter_of(trick) * b[round]->size() + b[round]->letter_of(trick);
  });
}

Machine::Draft draft_over(const Alphabets& alphabets) {
  Machine::Draft draft;
  for (int round = 0; round < kRounds; ++round) draft.letters[round] = alphabets[round]->size();
  return draft;
}

Automaton cut_to_size(const Alphabets& alphabets, Machine::Draft draft, std::size_t max_steps) {
  draft.chance = [&](int round, int letter) { return (*alphabets[round])[letter].chance; };
  Machine machine = Machine::minimal(draft, max_steps).value();
  const bool exact = !machine.cut_down();
  return {alphabets, std::move(machine), exact};
}

Automaton cut_join(const Scenario& scenario, const Automaton& a, const Automaton& b, Join join,
                   std::size_t max_steps) {
  const Alphabets alphabets = joint(scenario, a.alphabets, b.alphabets);
  Automaton joined = cut_to_size(alphabets, draft_of_pairs(alphabets, a, b, join), max_steps);
  joined.exact = joined.exact && a.exact && b.exact;
  return joined;
}

std::optional<Automaton> both_of(const Scenario& scenario, const Automaton& a, const Automaton& b,
                                 std::size_t max_steps) {
  const Alphabets alphabets = joint(scenario, a.alphabets, b.alphabets);
  auto machine = Machine::minimal(draft_of_pairs(alphabets, a, b, Join::both), max_steps);
  if (!machine) return std::nullopt;
  return Automaton{alphabets, std::move(*machine), a.exact && b.exact};
}

}  // namespace sambiki
