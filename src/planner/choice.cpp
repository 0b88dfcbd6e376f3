#include "planner/choice.hpp"

namespace sambiki {
namespace {

using PoseLanes = std::array<Lanes, kPoseCount>;

/// Each colour of a menu: its poses' scores, each with or without a banana as is better.
struct Offer {
  Colour colour;
  int item;
  bool trumps;
  PoseLanes best;
  std::array<LaneMask, kPoseCount> better;  ///< For each pose, a bit for each kind that beats it.
};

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

}  // namespace

Holding::Holding(const Misses<float>& misses, Split split) {
  for (const Colour colour : kColours) rows_[colour] = &misses.rolling(split.count(colour));
}

Holding::Holding(const Misses<float>& misses, Hand hand) {
  for (const Colour colour : kColours) rows_[colour] = &misses.held(hand.poses(colour));
}

void choose_by_sight(const Menu& menu, const Choices& scores, const Holding& holding,
                     Choices& chances) {
  std::array<Offer, kColourCount> offers;
  int count = 0;
  for (int item = 0; item < menu.size; ++item) {
    if (!menu.items[item].trump) {
      offers[count++] = {menu.items[item].colour, item, false, scores.plays[item], {}};
      continue;
    }
    Offer& offer = offers[count - 1];
    offer.trumps = true;
    for (int pose = 0; pose < kPoseCount; ++pose) {
      offer.best[pose] = larger(offer.best[pose], scores.plays[item][pose]);
    }
  }
  for (int at = 0; at < count; ++at) {
    rank_within(offers[at]);
    for (int late = at + 1; late < count; ++late) rank_between(offers[at], offers[late]);
  }

  chances.reroll = splat(0);
  for (int at = 0; at < count; ++at) {
    const Offer& offer = offers[at];
    for (int pose = 0; pose < kPoseCount; ++pose) {
      const Lanes best =
          chance_of_best(holding, {offer.colour, kPoses[pose]}, offer.better[pose], count == 1);
      const LaneMask rerolls = scores.reroll > offer.best[pose];
      const LaneMask trumps = offer.best[pose] > scores.plays[offer.item][pose];
      chances.reroll += where(rerolls, best);
      chances.plays[offer.item][pose] = where(~rerolls & ~trumps, best);
      if (offer.trumps) chances.plays[offer.item + 1][pose] = where(~rerolls & trumps, best);
    }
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
