#pragma once

#include "bots/bot.hpp"

namespace sambiki {

/// Makes one of three that have agreed a `Book`. Beside anyone else it misreads their plays.
std::unique_ptr<Rehearsal> rehearse_team(const Scenario& scenario, int bananas,
                                         const BotOptions& options);

}  // namespace sambiki
