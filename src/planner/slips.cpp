#include "planner/slips.hpp"

#include <algorithm>

namespace sambiki {
namespace {

/// How often a person picks a colour, or a monkey, without thought, when that costs nothing.
constexpr float kCarelessColour = 0.7F;
constexpr float kCarelessMonkey = 0.35F;
constexpr float kNoticedLoss = 0.5F;

Lanes expected(const Menu& menu, const Choices& scores, const Choices& chances) {
  Lanes sum = chances.reroll * scores.reroll;
  for (int item = 0; item < menu.size; ++item) {
    for (int pose = 0; pose < kPoseCount; ++pose) {
      sum += chances.plays[item][pose] * scores.plays[item][pose];
    }
  }
  return sum;
}

/// Moves `chances` towards `slipped`: by `most` if that loses nothing, and by half as much if it
/// loses `kNoticedLoss` of the `best` that can be had.
void blend(const Menu& menu, const Choices& scores, Lanes best, const Choices& slipped, float most,
           Choices& chances) {
  const Lanes bearable = kNoticedLoss * larger(best, splat(0)) + 1e-20F;
  const Lanes loss = larger(best - expected(menu, scores, slipped), splat(0));
  const Lanes share = most * bearable / (bearable + loss);
  chances.reroll += share * (slipped.reroll - chances.reroll);
  for (int item = 0; item < menu.size; ++item) {
    for (int pose = 0; pose < kPoseCount; ++pose) {
      Lanes& chance = chances.plays[item][pose];
      chance += share * (slipped.plays[item][pose] - chance);
    }
  }
}

}  // namespace

std::vector<float> shares_of(std::span<const double> chances, bool person) {
  const double best = *std::max_element(chances.begin(), chances.end());
  std::vector<float> shares;
  float sum = 0;
  for (const double chance : chances) {
    const double ratio = (chance + kSameChance) / (best + kSameChance);
    const bool first_best = sum == 0 && chance > best - kSameChance;
    sum += shares.emplace_back(
        static_cast<float>(person ? ratio * ratio * ratio * ratio : (first_best ? 1 : 0)));
  }
  for (float& share : shares) share /= sum;
  return shares;
}

ByColour<Lanes> at_random(const Menu& menu, Split split, const ByColour<Lanes>& poses) {
  ByColour<Lanes> random{};
  int monkeys = 0;
  for (int item = 0; item < menu.size; ++item) {
    const auto [colour, way] = menu.items[item];
    if (way != Menu::Way::plain) continue;
    monkeys += split.count(colour);
    random[colour] = poses[colour] * static_cast<float>(split.count(colour));
  }
  for (Lanes& chance : random) chance /= static_cast<float>(monkeys);
  return random;
}

void add_slips(const Menu& menu, const Choices& scores, const Holding* holding,
               const ByColour<Lanes>& random, Choices& chances) {
  const Lanes best = expected(menu, scores, chances);
  Choices slipped;
  const bool one_colour = menu.items[0].colour == menu.items[menu.size - 1].colour;
  if (holding != nullptr && !one_colour) {
    ByColour<float> shares;
    for (const Colour colour : kColours) shares[colour] = total(random[colour]);
    choose_within_colours(menu, scores, *holding, shares, slipped);
    blend(menu, scores, best, slipped, kCarelessColour, chances);
  }
  slipped.reroll = splat(0);
  for (int item = 0; item < menu.size; ++item) {
    const auto [colour, way] = menu.items[item];
    for (int pose = 0; pose < kPoseCount; ++pose) {
      slipped.plays[item][pose] = splat(way == Menu::Way::plain ? random[colour][pose] : 0);
    }
  }
  blend(menu, scores, best, slipped, holding != nullptr ? kCarelessMonkey : kCarelessColour,
        chances);
}

}  // namespace sambiki
