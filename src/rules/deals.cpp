#include "rules/deals.hpp"

#include <array>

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
           (seen.sight() == Sight::nothing || seen.split() == left);
  };
  std::vector<Deal> deals;
  for (const Deal& deal : kDeals) {
    bool possible = true;
    for (const Seat seat : kSeats) possible = possible && fits(seat, deal.splits[seat]);
    if (possible) deals.push_back(deal);
  }
  return deals;
}

}  // namespace sambiki
