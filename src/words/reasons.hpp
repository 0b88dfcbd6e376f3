#pragma once

#include <vector>

#include "rules/legal.hpp"
#include "rules/view.hpp"

namespace sambiki {

/// Why a trick's winner won it, in a sentence.
Text trick_reason(const Trick& trick, bool inverted);

/// A monkey in the viewer's hand that it cannot play on this turn.
struct BlockedMonkey {
  Move move;
  Breach breach{};
  Text why;
};

/// One for each kind. Empty unless it is the viewer's turn to play.
std::vector<BlockedMonkey> blocked_monkeys(const SeatView& view);

}  // namespace sambiki
