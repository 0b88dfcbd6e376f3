#pragma once

#include <vector>

#include "planner/advice.hpp"

namespace sambiki {

/// Where a round stands, for the seat that is to move.
struct Situation {
  const Plan& plan;
  Future& future;
  PublicPosition position;  ///< With the bananas that are left now.
  Insight common;           ///< What all the seats know. It has weights.
  std::vector<float> own;   ///< The deals' weights, by all that this seat knows.
  Company company{};
};

/// Rates the moves of a view in the talk or in a trick.
///
/// A signal is a request and no more. A seat that hears "want" counts an ending for more if the
/// speaker takes the trick, and expects it to hold strong poses; after "avoid", the reverse. A
/// speaker knows that, and asks for what is best with the hand that it holds.
std::vector<RatedMove> rate_in_round(const Situation& situation, const SeatView& view);

}  // namespace sambiki
