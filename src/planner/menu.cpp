#include "planner/menu.hpp"

#include <algorithm>

namespace sambiki {
namespace {

std::array<Menu, 4> menus_of(const PlayRules& rules, ColourSet held, std::optional<Colour> led) {
  std::array<Menu, 4> by_means;
  for (std::size_t means = 0; means < by_means.size(); ++means) {
    Menu& menu = by_means[means];
    for (const Colour colour : kColours) {
      if (!rules.playable(held, led).contains(colour)) continue;
      menu.items.at(menu.size++) = {colour};
      if ((means & 1) != 0 && rules.trumpable(held, led).contains(colour)) {
        menu.items.at(menu.size++) = {colour, Menu::Way::trump};
      }
      if ((means & 2) != 0) menu.items.at(menu.size++) = {colour, Menu::Way::turned};
    }
  }
  return by_means;
}

}  // namespace

int Menu::find(Item item) const {
  int at = 0;
  while (at < size && items[at].id() != item.id()) ++at;
  return at;
}

Menus::Menus(const PlayRules& rules, bool trumps) {
  for (unsigned hand = 0; hand < kHands; ++hand) {
    const ColourSet held = ColourSet::from_bits(hand);
    menus_[hand][kColourCount] = menus_of(rules, held, std::nullopt);
    int answers = 0;
    for (const Colour led : kColours) {
      menus_[hand][index(led)] = menus_of(rules, held, led);
      const Menu& menu = of(held, led, {.trump = trumps});
      for (int at = 0; at < menu.size; ++at) {
        const Menu::Item item = menu.items[at];
        if (!item.trump())
          answers_[hand][led][Menu::Item{item.colour, Menu::Way::turned}.id()] = answers;
        answers_[hand][led][item.id()] = answers++;
      }
    }
    most_answers_ = std::max(most_answers_, answers);
  }
}

}  // namespace sambiki
