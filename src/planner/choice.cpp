#include "planner/choice.hpp"

namespace sambiki {
namespace {

using PoseLanes = std::array<Lanes, kPoseCount>;

/// Each colour of a menu: its poses' scores, each with or without a banana as is better.
struct Offer {
  Colour colour;
  int item;
  int trump;   ///< The item, or 0 if there is none.
  int turned;  ///< Likewise.
  PoseLanes best;
  std::array<LaneMask, kPoseCount> better;  ///< For each pose, a bit for each kind that beats it.
};
using Offers = std::array<Offer, kColourCount>;

void rank_within(Offer& offer) {
  const int base = Monkey{offer.colour}.kind();
  for (int a = 0; a < kPoseCount; ++a) {
    for (int b = a + 1; b < kPoseCount; ++b) {
      const LaneMask later_wins = offer.best[b] > offer.best[a];
      offer.better[a] |= later_wins & (1 << (base + b));
      offer.better[b] |= ~later_wins & (1 << (base + a));
    }
  }
}

void rank_between(Offer& early, Offer& late) {
  const int early_base = Monkey{early.colour}.kind();
  const int late_base = Monkey{late.colour}.kind();
  for (int a = 0; a < kPoseCount; ++a) {
    for (int b = 0; b < kPoseCount; ++b) {
      const LaneMask later_wins = late.best[b] > early.best[a];
      early.better[a] |= later_wins & (1 << (late_base + b));
      late.better[b] |= ~later_wins & (1 << (early_base + a));
    }
  }
}

/// The chance that a kind is in hand and that none better is.
Lanes chance_of_best(const Holding& holding, Monkey monkey, LaneMask better, bool one_colour) {
  Lanes chance;
  if (one_colour) {
    const auto& row = holding.row(monkey.colour);
    const LaneMask poses = better >> Monkey{monkey.colour}.kind();
    const LaneMask with = poses | (1 << index(monkey.pose));
    return Lanes{row[poses[0]], row[poses[1]], row[poses[2]], row[poses[3]]} -
           Lanes{row[with[0]], row[with[1]], row[with[2]], row[with[3]]};
  }
  for (int lane = 0; lane < kPoseCount; ++lane) {
    const auto kinds = static_cast<unsigned>(better[lane]);
    const bool repeats = lane > 0 && better[lane] == better[lane - 1];
    chance[lane] = repeats ? chance[lane - 1]
                           : holding.misses(kinds) - holding.misses(kinds | 1U << monkey.kind());
  }
  return chance;
}

/// Gives how many there are, each ranked within its colour.
int list_offers(const Menu& menu, const Choices& scores, Offers& offers) {
  int count = 0;
  for (int item = 0; item < menu.size; ++item) {
    const PoseLanes& scored = scores.plays[item];
    if (menu.items[item].way == Menu::Way::plain) {
      offers[count++] = {menu.items[item].colour, item, 0, 0, scored, {}};
      continue;
    }
    Offer& offer = offers[count - 1];
    PoseLanes& best = offer.best;
    if (menu.items[item].trump()) {
      offer.trump = item;
      for (int pose = 0; pose < kPoseCount; ++pose) best[pose] = larger(best[pose], scored[pose]);
      continue;
    }
    offer.turned = item;
    for (int pose = 1; pose < kPoseCount; ++pose) {
      best[pose] = larger(best[pose], scored[pose - 1]);
      best[pose - 1] = larger(best[pose - 1], scored[pose]);
    }
  }
  for (int at = 0; at < count; ++at) rank_within(offers[at]);
  return count;
}

/// Shares out `share` of the chance that each monkey of an offer is the best in hand among the ways
/// to play it.
void take_offer(const Offer& offer, const Choices& scores, const Holding& holding, bool one_colour,
                float share, Choices& chances) {
  if (offer.turned != 0) chances.plays[offer.turned].fill(splat(0));
  for (int pose = 0; pose < kPoseCount; ++pose) {
    Lanes left = share * chance_of_best(holding, {offer.colour, kPoses[pose]}, offer.better[pose],
                                        one_colour);
    const auto taken = [&left](LaneMask mask) {
      const Lanes part = where(mask, left);
      left = where(~mask, left);
      return part;
    };
    const auto if_best = [&](int item, int laid) {
      return taken(scores.plays[item][laid] >= offer.best[pose]);
    };
    chances.reroll += taken(scores.reroll > offer.best[pose]);
    chances.plays[offer.item][pose] = if_best(offer.item, pose);
    if (offer.trump != 0) chances.plays[offer.trump][pose] = if_best(offer.trump, pose);
    if (offer.turned == 0) continue;
    for (const int laid : {pose + 1, pose - 1}) {
      if (laid < 0 || laid == kPoseCount) continue;
      chances.plays[offer.turned][laid] += if_best(offer.turned, laid);
    }
  }
}

}  // namespace

Holding::Holding(const Misses<float>& misses, Split split) {
  for (const Colour colour : kColours) rows_[colour] = &misses.rolling(split.count(colour));
}

Holding::Holding(const Misses<float>& misses, Hand hand) {
  for (const Colour colour : kColours) rows_[colour] = &misses.held(hand.poses(colour));
}

void choose_by_sight(const Menu& menu, const Choices& scores, const Holding& holding,
                     Choices& chances) {
  Offers offers;
  const int count = list_offers(menu, scores, offers);
  for (int at = 0; at < count; ++at) {
    for (int late = at + 1; late < count; ++late) rank_between(offers[at], offers[late]);
  }
  chances.reroll = splat(0);
  for (int at = 0; at < count; ++at)
    take_offer(offers[at], scores, holding, count == 1, 1, chances);
}

void choose_within_colours(const Menu& menu, const Choices& scores, const Holding& holding,
                           const ByColour<float>& shares, Choices& chances) {
  Offers offers;
  const int count = list_offers(menu, scores, offers);
  chances.reroll = splat(0);
  for (int at = 0; at < count; ++at) {
    take_offer(offers[at], scores, holding, true, shares[offers[at].colour], chances);
  }
}

void choose_blind(const Menu& menu, const Choices& scores, Lanes odds, const ByColour<Lanes>& grabs,
                  Choices& chances) {
  Lanes best = splat(kNoReroll);
  LaneMask picked{};
  for (int item = 0; item < menu.size; ++item) {
    Lanes mean = splat(0);
    for (int pose = 0; pose < kPoseCount; ++pose) mean += odds[pose] * scores.plays[item][pose];
    const LaneMask better = mean > best;
    picked = (better & item) | (~better & picked);
    best = larger(mean, best);
  }
  chances.reroll = splat(0);
  for (int item = 0; item < menu.size; ++item) {
    for (int pose = 0; pose < kPoseCount; ++pose) {
      chances.plays[item][pose] =
          where(picked == item, splat(grabs[menu.items[item].colour][pose]));
    }
  }
}

}  // namespace sambiki
