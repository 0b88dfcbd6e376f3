#pragma once

#include <optional>
#include <vector>

#include "core/text.hpp"
#include "planner/advice.hpp"

// Reasons state only facts of the view and differences between estimates. They name no player, so
// that the same words serve a hint and a review.

namespace sambiki {

/// Estimates closer than this are not told apart: the gap would round to no points at all.
inline constexpr double kLeastGap = 0.005;

/// "12 points", for a change in a chance, whatever its sign.
Text points_text(double change);

/// What `better` has over `worse` in a sentence, if any fact tells them apart.
std::optional<Text> contrast_text(const SeatView& view, const Move& better, const Move& worse);

/// Why to make the first of `options`, which are all the legal moves of the view.
Text advice_text(const SeatView& view, const std::vector<RatedMove>& options);

}  // namespace sambiki
