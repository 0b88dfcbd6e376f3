#include "planner/passing.hpp"

#include <utility>

#include "planner/slips.hpp"

namespace sambiki {
namespace {

constexpr int kPassingRounds = 4;
/// How often a pick is thought to be any other than the expected one.
constexpr float kStrayPass = 0.01F;

/// Visits each split that a hand can be dealt.
template <class Visit>
void each_opening_split(Visit visit) {
  for (int white = 0; white <= kRounds; ++white) {
    for (int grey = 0; white + grey <= kRounds; ++grey) {
      visit(Split(kRounds - white - grey, white, grey));
    }
  }
}

}  // namespace

Passing::Passing(Direction direction, std::vector<float> worth, const Seen& by_all, PlaceSet people,
                 bool purposeful)
    : direction_(direction), worth_(std::move(worth)), by_all_(by_all) {
  for (BySplit<float>& shares : shares_) {
    each_opening_split([&](Split split) {
      for (const Colour colour : kColours) {
        shares[split_id(split)][colour] = static_cast<float>(split.count(colour)) / kRounds;
      }
    });
  }
  if (!purposeful) return;
  // A person has agreed nothing, and so goes first and only once.
  for (const Place place : kPlaces) {
    if (people.contains(place)) improve(place, true);
  }
  for (int turn = 0; turn < kPassingRounds * kSeatCount; ++turn) {
    const Place place = kPlaces[turn % kSeatCount];
    if (!people.contains(place)) improve(place, false);
  }
}

/// Visits each deal and three picks that agree with what was seen, and the hands that they leave.
template <class Visit>
void Passing::each_way(const Seen& seen, Visit visit) const {
  for (const Deal& deal : all_deals()) {
    const Splits& dealt = deal.splits.items;
    for (int colouring = 0; colouring < Outline::kColourings; ++colouring) {
      const Picks picks = Outline::of_id(colouring * 4).colours;
      bool fits = true;
      for (const Place place : kPlaces) {
        const Split split = dealt[index(place)];
        const Colour pick = picks[index(place)];
        fits = fits && split.has(pick) && seen.dealt[place].value_or(split) == split &&
               seen.passed[place].value_or(pick) == pick;
      }
      if (fits) visit(deal, picks, after_pass(dealt, picks, direction_));
    }
  }
}

Passing::BySplit<double> Passing::scores(Place place) const {
  BySplit<double> sums{};
  BySplit<double> masses{};
  each_way(by_all_, [&](const Deal& deal, const Picks& picks, const Splits& hands) {
    double mass = deal.chance;
    for (const Place other : kPlaces) {
      if (other == place) continue;
      mass *= shares_[other][split_id(deal.splits.items[index(other)])][picks[index(other)]];
    }
    const int own = split_id(deal.splits.items[index(place)]);
    sums[own][picks[index(place)]] += mass * worth_[deal_id(hands)];
    masses[own][picks[index(place)]] += mass;
  });
  for (std::size_t split = 0; split < sums.size(); ++split) {
    for (const Colour colour : kColours) sums[split][colour] /= masses[split][colour] + 1e-300;
  }
  return sums;
}

void Passing::improve(Place place, bool person) {
  const BySplit<double> scored = scores(place);
  each_opening_split([&](Split split) {
    std::vector<double> options;
    for (const Colour colour : kColours) {
      if (split.has(colour)) options.push_back(scored[split_id(split)][colour]);
    }
    const std::vector<float> shares = shares_of(options, person);
    auto share = shares.begin();
    for (const Colour colour : kColours) {
      if (split.has(colour)) shares_[place][split_id(split)][colour] = *share++ + kStrayPass;
    }
  });
}

Evidence Passing::outcomes(const Seen& seen) const {
  Evidence chances;
  for (const Deal& deal : all_deals()) chances[deal.splits.items] = 0;
  each_way(seen, [&](const Deal& deal, const Picks& picks, const Splits& hands) {
    double chance = deal.chance;
    for (const Place place : kPlaces) {
      chance *= shares_[place][split_id(deal.splits.items[index(place)])][picks[index(place)]];
    }
    chances[hands] += chance;
  });
  return chances;
}

}  // namespace sambiki
