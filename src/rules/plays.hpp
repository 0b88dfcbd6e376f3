#pragma once

#include <optional>

#include "core/trick.hpp"

namespace sambiki {

/// What may be played. The referee, the views and the searches all ask here, and work out from the
/// answers what a play gives away and which colours are alike.
struct PlayRules {
  /// Led only from a hand that holds no other colour.
  ColourSet no_lead;
  /// A trump, for no banana, whenever it is played off-colour.
  std::optional<Colour> trump_colour;

  /// The colours that a hand holding `held` may play. A leader has no `led`.
  constexpr ColourSet playable(ColourSet held, std::optional<Colour> led) const {
    const ColourSet due = held & (led ? ColourSet{*led} : ColourSet::all() - no_lead);
    // A product, because a branch here would be taken at random.
    return due | ColourSet::from_bits(held.bits() * static_cast<unsigned>(due.empty()));
  }

  /// Those of them that a banana may make a trump.
  constexpr ColourSet trumpable(ColourSet held, std::optional<Colour> led) const {
    return led ? playable(held, led) - ColourSet{*led, trump_colour.value_or(*led)} : ColourSet{};
  }

  constexpr bool trumps_freely(Colour colour, std::optional<Colour> led) const {
    return colour == trump_colour && led && colour != *led;
  }

  /// Whether a monkey on the table is a trump by a banana.
  constexpr bool paid_trump(Colour colour, bool trump) const {
    return trump && colour != trump_colour;
  }

  /// A legal play as it counts on the table. In `from_hand`, `trump` means a banana.
  constexpr Play laid(Play from_hand, Turn turn, std::optional<Colour> led) const {
    const Monkey monkey = from_hand.monkey;
    return {{monkey.colour, turned(monkey.pose, turn).value_or(monkey.pose)},
            from_hand.trump || trumps_freely(monkey.colour, led)};
  }

  /// Whether any hand could make a trump of this colour, with a banana.
  constexpr bool may_trump(Colour colour, std::optional<Colour> led) const {
    return !trumpable({colour}, led).empty();
  }

  /// The colours that a hand cannot hold, since it played this one.
  constexpr ColourSet ruled_out(Colour played, std::optional<Colour> led) const {
    ColourSet colours;
    for (const Colour other : kColours) {
      if (!playable({played, other}, led).contains(played)) colours.insert(other);
    }
    return colours;
  }

  friend bool operator==(const PlayRules&, const PlayRules&) = default;
};

}  // namespace sambiki
