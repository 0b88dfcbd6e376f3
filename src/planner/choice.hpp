#pragma once

#include <array>

#include "core/hand.hpp"
#include "planner/lanes.hpp"
#include "planner/menu.hpp"
#include "solver/misses.hpp"

namespace sambiki {

/// What the table knows of the poses in one hand.
class Holding {
 public:
  /// Nothing but its colours.
  Holding(const Misses<float>& misses, Split split);
  /// All of it.
  Holding(const Misses<float>& misses, Hand hand);

  /// The chance that it holds no monkey of these kinds.
  float misses(unsigned kinds) const {
    return row(Colour::brown)[kinds & 0xF] * row(Colour::white)[kinds >> 4 & 0xF] *
           row(Colour::grey)[kinds >> 8];
  }

  const Misses<float>::Row& row(Colour colour) const { return *rows_[colour]; }

 private:
  ByColour<const Misses<float>::Row*> rows_{};
};

/// A number for each item of a menu and each pose that it goes down in, and one for a re-roll.
struct Choices {
  std::array<std::array<Lanes, kPoseCount>, Menu::kMostItems> plays;
  Lanes reroll;
};

/// A score that no play falls below, for when there can be no re-roll.
inline constexpr float kNoReroll = -1e9F;

/// How likely each choice is, for a seat that plays the best scored monkey in its hand, or re-rolls
/// if that scores better. Among equals it takes the first, and keeps its banana.
void choose_by_sight(const Menu& menu, const Choices& scores, const Holding& holding,
                     Choices& chances);

/// The same for a seat that first picks each colour in this share of cases.
void choose_within_colours(const Menu& menu, const Choices& scores, const Holding& holding,
                           const ByColour<float>& shares, Choices& chances);

/// The same for a blind seat, which picks the item that is best by the odds of a roll, and then
/// grabs each pose as often as `grabs` says.
void choose_blind(const Menu& menu, const Choices& scores, Lanes odds, const ByColour<Lanes>& grabs,
                  Choices& chances);

}  // namespace sambiki
