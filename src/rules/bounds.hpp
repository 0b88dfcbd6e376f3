#pragma once

#include <optional>

#include "rules/clause.hpp"

namespace sambiki {

inline constexpr int kUnbounded = 1'000'000;

/// What the goal's fixed bounds, and `bid` if it has been made, ask of a count.
Span wanted(const Goal& goal, std::optional<int> bid);

/// Whether a count of `value` for `place` would be the better for growing.
bool wants_more(const Goal& goal, Place place, int value, const Bids& bids);

/// The goal's bounds must hold after the last round.
Clause bounds_clause(const Goal& goal);

}  // namespace sambiki
