#pragma once

#include <array>
#include <optional>

#include "rules/plays.hpp"

namespace sambiki {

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

  /// A trump comes just after the same colour without one.
  std::array<Item, kMostItems> items{};
  int size = 0;
};

/// The rules' answer for every hand and lead, asked once.
class Menus {
 public:
  Menus(const PlayRules& rules, bool trumps);

  const Menu& of(ColourSet held, std::optional<Colour> led, bool has_banana) const {
    return menus_[held.bits()][led ? index(*led) : kColourCount][has_banana ? 1 : 0];
  }

  /// A number for each answer that a hand has to any lead, and how many a hand can have.
  int answer(ColourSet held, Colour led, Menu::Item item) const {
    return answers_[held.bits()][led][item.id()];
  }
  int most_answers() const { return most_answers_; }

 private:
  static constexpr unsigned kHands = 1U << kColourCount;

  std::array<std::array<std::array<Menu, 2>, kColourCount + 1>, kHands> menus_{};
  std::array<ByColour<std::array<int, Menu::kItemIds>>, kHands> answers_{};
  int most_answers_ = 0;
};

}  // namespace sambiki
