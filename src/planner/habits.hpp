#pragma once

#include <cstddef>

#include "planner/belief.hpp"
#include "planner/choice.hpp"

namespace sambiki {

/// Where, in a flat array of `Lanes`, a position keeps how often its first two seats choose each
/// monkey with each split that they may hold. Knowing that is what lets a play carry information.
class HabitLayout {
 public:
  HabitLayout(const Belief::Workings& workings, const Menus& menus)
      : workings_(workings), menus_(menus) {}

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
    const int before = menus_.answer(workings_.groups[1][group].split.present(), led, item);
    return leads() + group * follows_each() + static_cast<std::size_t>(before) * kPoseCount;
  }

 private:
  std::size_t leads() const { return workings_.groups[0].size() * kColourCount; }
  std::size_t follows_each() const { return std::size_t{kPoseCount} * menus_.most_answers(); }

  const Belief::Workings& workings_;
  const Menus& menus_;
};

}  // namespace sambiki
