#include "referee/chance.hpp"

namespace sambiki {
namespace {

/// The colour of the monkey at `position` when a split is sorted.
constexpr Colour colour_at(Split split, int position) {
  const int brown = split.count(Colour::brown);
  const int past_white = brown + split.count(Colour::white);
  return static_cast<Colour>((position >= brown ? 1 : 0) + (position >= past_white ? 1 : 0));
}

}  // namespace

BySeat<Split> shuffle(Rng& rng) {
  BySeat<Split> splits;
  Split bag = kAllMonkeys;
  int left = bag.size();
  for (const Seat seat : {Seat::zero, Seat::one}) {
    for (int drawn = 0; drawn < kRounds; ++drawn) {
      const Colour colour = colour_at(bag, rng.below(left--));
      bag.remove(colour);
      splits[seat].add(colour);
    }
  }
  splits[Seat::two] = bag;
  return splits;
}

Monkey grab(Hand hand, Colour colour, Rng& rng) {
  int position = rng.below(hand.split().count(colour));
  for (const Pose pose : kPoses) {
    position -= hand.count({colour, pose});
    if (position < 0) return {colour, pose};
  }
  return {colour, kPoses.back()};
}

Roller::Roller(const ByPose<double>& chances) {
  double below = 0;
  for (std::size_t step = 0; step < steps_.size(); ++step) {
    below += chances.items[step];
    steps_[step] = static_cast<std::uint32_t>(below * 0x1p31 + 0x1p-10);
  }
}

Hand Roller::roll(Split split, Rng& rng) const {
  // A byte for each monkey in sorted order, holding its colour.
  constexpr std::uint64_t kOnes = 0x0101'0101'0101'0101;
  const int brown = split.count(Colour::brown);
  std::uint64_t colours =
      (kOnes << 8 * brown) + (kOnes << 8 * (brown + split.count(Colour::white)));
  Hand hand;
  const auto land = [&](std::uint32_t draw) {
    const int below =
        (draw < steps_[0] ? 1 : 0) + (draw < steps_[1] ? 1 : 0) + (draw < steps_[2] ? 1 : 0);
    hand.add({static_cast<Colour>(colours), static_cast<Pose>(kPoseCount - 1 - below)});
    colours >>= 8;
  };
  for (int left = split.size(); left > 0; left -= 2) {
    const std::uint64_t bits = rng.next();
    land(static_cast<std::uint32_t>(bits >> 33));
    if (left > 1) land(static_cast<std::uint32_t>(bits) >> 1);
  }
  return hand;
}

}  // namespace sambiki
