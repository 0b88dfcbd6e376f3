#pragma once

#include <string>

#include "campaign/date.hpp"
#include "room/series.hpp"

namespace sambiki {

/// The first try at a date's deal.
GamePlan daily_plan(Date date);

/// One line that changes if anything about the date's game does: the date, who starts, and digests
/// of the rules and of a game played by rote. Tests hold every build to a year of them.
std::string daily_fingerprint(Date date);

}  // namespace sambiki
