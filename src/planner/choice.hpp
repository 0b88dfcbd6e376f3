#pragma once

#include <array>

#include "core/hand.hpp"
#include "planner/lanes.hpp"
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

/// What a seat may play, poses aside: a colour, with or without a banana.
struct Menu {
  struct Item {
    Colour colour{};
    bool trump = false;

    int id() const { return index(colour) * 2 + (trump ? 1 : 0); }
  };
  static constexpr int kItemIds = kColourCount * 2;
  /// Three colours to lead, or two to play off-colour in two ways.
  static constexpr int kMostItems = 4;

  static const Menu& of(ColourSet colours, bool may_trump);

  /// A trump comes just after the same colour without one.
  std::array<Item, kMostItems> items{};
  int size = 0;
};

inline const Menu& Menu::of(ColourSet colours, bool may_trump) {
  static constexpr auto kMenus = [] {
    std::array<Menu, 2U << kColourCount> menus{};
    for (unsigned at = 0; at < menus.size(); ++at) {
      Menu& menu = menus[at];
      const ColourSet held = ColourSet::from_bits(at / 2);
      for (const Colour colour : kColours) {
        if (!held.contains(colour)) continue;
        menu.items[menu.size++] = {colour, false};
        if (at % 2 == 1 && held != ColourSet::all()) menu.items[menu.size++] = {colour, true};
      }
    }
    return menus;
  }();
  return kMenus[colours.bits() * 2 + (may_trump ? 1 : 0)];
}

/// A number for each item of a menu and each pose, and one for a re-roll.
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

/// The same for a blind seat, which picks the item that is best by the odds of a roll, and then
/// grabs each pose as often as `grabs` says.
void choose_blind(const Menu& menu, const Choices& scores, Lanes odds, const ByColour<Lanes>& grabs,
                  Choices& chances);

}  // namespace sambiki
