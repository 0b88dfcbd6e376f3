#pragma once

#include <optional>

#include "rules/view.hpp"

namespace sambiki {

/// What the trick in progress means to the goals, if one seat takes it. Null where no goal is
/// known to be touched.
struct Stakes {
  /// A goal for which that seat's count is still short, and would grow.
  const Goal* helps = nullptr;
  /// A goal that could no longer be met.
  const Goal* breaks = nullptr;
};

/// `play` is the monkey that `seat` would win with, as far as it is known.
Stakes stakes_of(const Table& table, Seat seat, std::optional<SeenPlay> play);

/// Whether the goal's filters let the monkey through in this round, unless that is unknown.
std::optional<bool> counts_for(const Table& table, const Goal& goal, SeenPlay play);

}  // namespace sambiki
