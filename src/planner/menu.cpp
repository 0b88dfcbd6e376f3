#include "planner/menu.hpp"

#include <algorithm>

namespace sambiki {
namespace {

Menu menu_of(ColourSet plain, ColourSet trumps) {
  Menu menu;
  for (const Colour colour : kColours) {
    if (plain.contains(colour)) menu.items.at(menu.size++) = {colour, false};
    if (trumps.contains(colour)) menu.items.at(menu.size++) = {colour, true};
  }
  return menu;
}

}  // namespace

Menus::Menus(const PlayRules& rules, bool trumps) {
  for (unsigned hand = 0; hand < kHands; ++hand) {
    const ColourSet held = ColourSet::from_bits(hand);
    menus_[hand][kColourCount].fill(menu_of(rules.playable(held, std::nullopt), {}));
    int answers = 0;
    for (const Colour led : kColours) {
      const ColourSet plain = rules.playable(held, led);
      const Menu full = menu_of(plain, trumps ? rules.trumpable(held, led) : ColourSet{});
      menus_[hand][index(led)] = {menu_of(plain, {}), full};
      for (int at = 0; at < full.size; ++at) answers_[hand][led][full.items[at].id()] = answers++;
    }
    most_answers_ = std::max(most_answers_, answers);
  }
}

}  // namespace sambiki
