#pragma once

#include <cstddef>

#include "planner/belief.hpp"
#include "planner/choice.hpp"

namespace sambiki {

/// Where, in a flat array of `Lanes`, a position keeps how often its first two seats choose each
/// monkey with each split that they may hold. Knowing that is what lets a play carry information.
class HabitLayout {
 public:
  HabitLayout(const Belief::Workings& workings, bool trumps)
      : workings_(workings), trumps_(trumps) {}

  std::size_t size() const { return leads() + workings_.groups[1].size() * follows_each(); }

  /// Habits that say nothing of a hand: each pose as often as it lands.
  void start(Lanes odds, Lanes* habits) const {
    const Lanes faint = odds / kColourCount;
    for (std::size_t at = 0; at < size(); ++at) {
      habits[at] = at < leads() ? faint : splat(faint[(at - leads()) % kPoseCount]);
    }
  }

  /// One `Lanes`, over the leader's poses.
  static std::size_t lead(std::size_t group, Colour colour) {
    return group * kColourCount + index(colour);
  }

  /// Four `Lanes`, one for each of the second seat's poses.
  std::size_t follow(std::size_t group, Colour led, Menu::Item item) const {
    const Split split = workings_.groups[1][group].split;
    const ColourSet held = split.present();
    const int ways = trumps_ ? 2 : 1;
    int before = 0;
    for (int earlier = 0; earlier < index(led); ++earlier) {
      before += held.contains(kColours[earlier]) ? 1 : held.size() * ways;
    }
    if (!held.contains(led))
      before += (item.colour == held.front() ? 0 : ways) + (item.trump ? 1 : 0);
    return leads() + group * follows_each() + static_cast<std::size_t>(before) * kPoseCount;
  }

 private:
  std::size_t leads() const { return workings_.groups[0].size() * kColourCount; }
  /// A hand of two colours has the most answers to the three leads.
  std::size_t follows_each() const { return std::size_t{trumps_ ? 6U : 4U} * kPoseCount; }

  const Belief::Workings& workings_;
  bool trumps_;
};

}  // namespace sambiki
