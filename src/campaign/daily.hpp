#pragma once

#include "campaign/date.hpp"
#include "rules/event.hpp"

namespace sambiki {

/// A date's game. It follows from challenges/daily.json and our own generator, and from nothing
/// that is measured, so that it is the same on every device and in every release.
struct DailyDeal {
  GameSetup setup;
  int seed = 0;  ///< Of its deal and rolls: see referee/set_luck.hpp.
};

DailyDeal daily_deal(Date date);

}  // namespace sambiki
