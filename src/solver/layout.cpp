#include "solver/layout.hpp"

#include <optional>

#include "solver/supply.hpp"

namespace sambiki {
namespace {

/// Calls `visit` with every three splits of `size` that the eighteen monkeys allow.
template <class Visit>
void each_splits(int size, Visit visit) {
  std::vector<Split> splits;
  for (int white = 0; white <= size; ++white) {
    for (int grey = 0; white + grey <= size; ++grey)
      splits.emplace_back(size - white - grey, white, grey);
  }
  for (const Split a : splits) {
    for (const Split b : splits) {
      if (!kAllMonkeys.covers(a + b)) continue;
      for (const Split c : splits) {
        if (kAllMonkeys.covers(a + b + c)) visit(Splits{a, b, c});
      }
    }
  }
}

bool least_of_its_kind(const Splits& splits, int size, const std::vector<Recolouring>& symmetries) {
  for (const Recolouring& names : symmetries) {
    if (splits_id(recoloured(splits, names), size) < splits_id(splits, size)) return false;
  }
  return true;
}

}  // namespace

Layout::Layout(const GoalGraph& graph) {
  struct Slots {
    std::uint32_t first;
    std::uint32_t count;
  };
  const SuppliesByNode supplies = supplies_of(graph.automaton());
  for (int round = kRounds - 1; round >= 0; --round) {
    std::array<std::optional<Slots>, kSupplyBits> by_supply;
    const auto slots_for = [&](int bit) {
      if (by_supply[bit]) return *by_supply[bit];
      Slots made{static_cast<std::uint32_t>(slots_.size()), 0};
      for (Node node = 0; node < supplies[round].size(); ++node) {
        const bool met = node >= kFirstOpenNode && (supplies[round][node] >> bit & 1) != 0;
        slots_.push_back(met ? kFirstOpenNode + made.count++ : (node == kWon ? kWon : kLost));
      }
      return by_supply[bit].emplace(made);
    };
    const int size = kRounds - round;
    const auto count = static_cast<std::size_t>(split_count(size));
    row_at_[round].resize(count * count * count);
    each_splits(size, [&](const Splits& splits) {
      if (!least_of_its_kind(splits, size, graph.symmetries())) return;
      for (const Recolouring& names : graph.symmetries()) {
        row_at_[round][splits_id(recoloured(splits, names), size)] =
            static_cast<std::uint16_t>(rows_.size());
      }
      const Slots slots = slots_for(supply_bit(splits[0] + splits[1] + splits[2]));
      rows_.push_back({round, splits, size_, slots.first});
      size_ += slots.count;
    });
  }
}

}  // namespace sambiki
