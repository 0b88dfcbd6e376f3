#pragma once

#include <functional>
#include <optional>
#include <vector>

#include "coach/reason.hpp"
#include "planner/advice.hpp"
#include "solver/lookout.hpp"

// The search says which move is better, and the `Lookout` what is certain. A reason is a certain
// fact that tells the two moves apart in the way that the search found to matter.

namespace sambiki {

/// All that a reason may draw on.
struct Grounds {
  const SeatView& view;
  /// Both are there only in the talk and in a trick.
  const Lookout* lookout = nullptr;
  Prospects prospects = {};
  /// The search, for the view or for one with another hand.
  std::function<std::vector<RatedMove>(const SeatView&)> rate = {};
};

RatedMove rating_of(const std::vector<RatedMove>& options, const Move& move);

/// What `better` has over `worse`.
Reason contrast(const Grounds& grounds, const RatedMove& better, const RatedMove& worse);

/// Why to make `chosen`, one of all the view's `options`, above all rather than `obvious`.
Reason reason_for(const Grounds& grounds, const std::vector<RatedMove>& options,
                  const RatedMove& chosen, const Move& obvious);

// The parts of `contrast`. Each is given a reason of figures alone, and adds what it can.

Reason play_reason(const Grounds& grounds, const Reason& bare, double chance);
/// A claim for a mover that tries for the trick, which the `rivals` might take instead.
Reason why_take(const Grounds& grounds, const Reason& deed, SeatSet rivals);
/// A claim for a mover that leaves the trick, which the `heirs` may then take.
Reason why_duck(const Grounds& grounds, const Reason& deed, SeatSet heirs);

}  // namespace sambiki
