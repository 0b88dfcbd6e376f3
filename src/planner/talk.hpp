#pragma once

#include <vector>

#include "planner/advice.hpp"

namespace sambiki {

/// Rates the moves of a view in the talk or in a trick, given what its endings are worth and what
/// all the seats know.
///
/// A signal is a request and no more. A seat that hears "want" counts an ending for more if the
/// speaker takes the trick, and expects it to hold strong poses; after "avoid", the reverse. A
/// speaker knows that, and asks for what is best with the hand that it holds.
std::vector<RatedMove> rate_in_round(const Plan& plan, Future& future,
                                     const PublicPosition& position, const Insight& common,
                                     const SeatView& view);

}  // namespace sambiki
