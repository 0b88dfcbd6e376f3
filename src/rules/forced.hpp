#pragma once

#include <optional>

#include "rules/view.hpp"

namespace sambiki {

/// A turn with nothing to decide.
struct Forced {
  Move move;
  /// A spectator can tell that there is no choice, so making it at once gives nothing away.
  bool obvious = false;
};

/// The viewer's one legal move, or silence where no talk could change what anybody does.
std::optional<Forced> forced(const SeatView& view);

/// Whether every goal is met, however the game goes on.
bool safe(const Table& table);

/// `move`, unless it would spend a banana on a game that is already `safe`: then a free one.
Move thrifty(const SeatView& view, const Move& move);

}  // namespace sambiki
