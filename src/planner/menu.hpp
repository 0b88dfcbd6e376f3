#pragma once

#include <array>
#include <cstdint>
#include <optional>

#include "rules/plays.hpp"

namespace sambiki {

/// What a seat may play, poses aside: a colour, and what a banana does to it.
struct Menu {
  enum class Way : std::uint8_t { plain, trump, turned };
  static constexpr int kWays = 3;

  struct Item {
    Colour colour{};
    Way way = Way::plain;

    bool trump() const { return way == Way::trump; }
    int bananas() const { return way == Way::plain ? 0 : 1; }
    int id() const { return index(colour) * kWays + index(way); }
    static Item of(Colour colour, bool paid_trump, Turn turn) {
      if (turn != Turn::none) return {colour, Way::turned};
      return {colour, paid_trump ? Way::trump : Way::plain};
    }
    static Item of_id(int id) { return {kColours[id / kWays], static_cast<Way>(id % kWays)}; }
  };
  static constexpr int kItemIds = kColourCount * kWays;
  /// Three colours to lead in two ways, or two to play off-colour in three.
  static constexpr int kMostItems = 6;

  /// Each colour comes plain, and then in its other ways.
  std::array<Item, kMostItems> items{};
  int size = 0;

  /// Where an item is, or `size` if it is not offered.
  int find(Item item) const;
};

/// What a seat can pay for at one moment.
struct Means {
  bool trump = false;
  bool turn = false;
};

/// The rules' answer for every hand and lead, asked once.
class Menus {
 public:
  Menus(const PlayRules& rules, bool trumps);

  const Menu& of(ColourSet held, std::optional<Colour> led, Means means) const {
    return menus_[held.bits()][led ? index(*led) : kColourCount]
                 [(means.trump ? 1 : 0) + (means.turn ? 2 : 0)];
  }

  /// A number for each answer that a hand has to any lead, and how many a hand can have. A turned
  /// monkey is the same answer as a plain one.
  int answer(ColourSet held, Colour led, Menu::Item item) const {
    return answers_[held.bits()][led][item.id()];
  }
  int most_answers() const { return most_answers_; }

 private:
  static constexpr unsigned kHands = 1U << kColourCount;

  std::array<std::array<std::array<Menu, 4>, kColourCount + 1>, kHands> menus_{};
  std::array<ByColour<std::array<int, Menu::kItemIds>>, kHands> answers_{};
  int most_answers_ = 0;
};

}  // namespace sambiki
