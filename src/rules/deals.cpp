#include "rules/deals.hpp"

#include <algorithm>
#include <array>
#include <cstddef>
#include <tuple>

namespace sambiki {
namespace {

constexpr double factorial(int n) {
  double product = 1;
  for (; n > 1; --n) product *= n;
  return product;
}

/// The orders in which a hand with these colours can be drawn.
constexpr double orders(Split split) {
  double ways = factorial(split.size());
  for (const Colour colour : kColours) ways /= factorial(split.count(colour));
  return ways;
}

constexpr auto kDeals = [] {
  std::array<Split, 28> splits{};
  int count = 0;
  for (int brown = 0; brown <= kRounds; ++brown) {
    for (int white = 0; brown + white <= kRounds; ++white) {
      splits[count++] = Split(brown, white, kRounds - brown - white);
    }
  }
  std::array<Deal, kDealCount> deals{};
  count = 0;
  for (const Split a : splits) {
    for (const Split b : splits) {
      if (!kAllMonkeys.covers(a + b)) continue;
      const Split c = kAllMonkeys - a - b;
      deals[count++] = {{{a, b, c}}, orders(a) * orders(b) * orders(c) / orders(kAllMonkeys)};
    }
  }
  return deals;
}();

/// Where a deal is in `kDeals`, which is in this order.
std::size_t position_of(const BySeat<Split>& splits) {
  const auto key = [](const BySeat<Split>& of) {
    return std::tuple(of[Seat::zero].count(Colour::brown), of[Seat::zero].count(Colour::white),
                      of[Seat::one].count(Colour::brown), of[Seat::one].count(Colour::white));
  };
  const auto before = [&](const Deal& deal) { return key(deal.splits) < key(splits); };
  return std::partition_point(kDeals.begin(), kDeals.end(), before) - kDeals.begin();
}

/// The hands that the pass may have left.
std::vector<Deal> after_pass(const SeatView& view) {
  std::vector<Deal> deals(kDeals.begin(), kDeals.end());
  for (Deal& deal : deals) deal.chance = 0;
  for (const Deal& dealt : kDeals) {
    const auto as_seen = [&](Seat seat) {
      return view.dealt[seat].value_or(dealt.splits[seat]) == dealt.splits[seat];
    };
    if (!std::all_of(kSeats.begin(), kSeats.end(), as_seen)) continue;
    for (int picks = 0; picks < kColourCount * kColourCount * kColourCount; ++picks) {
      Deal passed = dealt;
      int digits = picks;
      for (const Seat seat : kSeats) {
        const Colour colour = kColours[digits % kColourCount];
        digits /= kColourCount;
        const bool may_be = view.passed[seat].value_or(colour) == colour;
        passed.chance *= may_be ? dealt.splits[seat].count(colour) / double{kRounds} : 0;
        if (passed.chance == 0) break;
        passed.splits[seat].remove(colour);
        passed.splits[view.table.receiver(seat)].add(colour);
      }
      if (passed.chance > 0) deals[position_of(passed.splits)].chance += passed.chance;
    }
  }
  std::erase_if(deals, [](const Deal& deal) { return deal.chance == 0; });
  return deals;
}

/// Whether a seat that began the first round with `split` would have told what it did.
bool agrees_with_tells(const SeatView& view, Seat seat, Split split) {
  for (const std::optional<Tell>& tell : view.tells[seat]) {
    if (!tell) continue;
    int held = split.count(tell->colour);
    for (const Trick& trick : view.table.tricks().first(tell->round)) {
      held -= trick.by(seat).monkey.colour == tell->colour ? 1 : 0;
    }
    if (held != tell->count) return false;
  }
  return true;
}

}  // namespace

std::span<const Deal, kDealCount> all_deals() { return kDeals; }

std::vector<Deal> possible_deals(const SeatView& view) {
  BySeat<Split> played;
  BySeat<ColourSet> lacks;
  for (const Seat seat : kSeats) {
    played[seat] = view.table.played(seat);
    lacks[seat] = view.table.lacks(seat);
  }
  const auto fits = [&](Seat seat, Split dealt) {
    if (!dealt.covers(played[seat])) return false;
    const Split left = dealt - played[seat];
    const SeenHand& seen = view.hands[seat];
    return (left.present() & lacks[seat]).empty() &&
           (seen.sight() == Sight::nothing || seen.split() == left) &&
           agrees_with_tells(view, seat, dealt);
  };
  const std::vector<Deal> passed = view.table.swapped() ? after_pass(view) : std::vector<Deal>();
  std::vector<Deal> deals;
  for (const Deal& deal : view.table.swapped() ? std::span<const Deal>(passed) : all_deals()) {
    bool possible = true;
    for (const Seat seat : kSeats) possible = possible && fits(seat, deal.splits[seat]);
    if (possible) deals.push_back(deal);
  }
  return deals;
}

}  // namespace sambiki
