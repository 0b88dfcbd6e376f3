#pragma once

#include <optional>

#include "core/text.hpp"
#include "rules/move.hpp"

namespace sambiki {

/// All that a screen needs to offer a move without knowing its kind.
struct OptionWords {
  Text label;
  /// On the button that confirms it. Without one, a single press makes the move.
  std::optional<Text> confirm;
  std::optional<Text> question;  ///< Asked while it waits to be confirmed.
};

/// None for a play, which is picked from the hand.
std::optional<OptionWords> option_words(const Move& move);

}  // namespace sambiki
