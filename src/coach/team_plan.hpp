#pragma once

#include <optional>

#include "core/text.hpp"
#include "solver/lookout.hpp"

namespace sambiki {

/// What every way of winning asks of the trick in progress.
struct TeamPlan {
  int round = 0;
  bool hopeless = false;      ///< No deal, rolls and plays could win.
  std::optional<Seat> taker;  ///< The only seat that may take it.
  SeatSet stay_out;
  /// The fewest tricks that each seat must still take, if it may take this one.
  BySeat<int> needs{};
};

/// For a spectator's view, so that it gives nothing away. It is empty before the first roll.
TeamPlan team_plan(const Lookout& lookout, const SeatView& common);
TeamPlan team_plan(const SeatView& common);

/// The plan in a line.
Text plan_text(const TeamPlan& plan, const BySeat<Text>& names);

}  // namespace sambiki
