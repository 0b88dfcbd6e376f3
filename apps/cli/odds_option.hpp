#pragma once

#include <string>

#include "cli/command.hpp"
#include "rules/scenario.hpp"

namespace sambiki {

Parameter odds_option(std::string& typed);

/// `scenario` with the odds typed as "50,20,22,8", or as it is if nothing was typed.
Result<Scenario> with_typed_odds(const Scenario& scenario, const std::string& typed);

}  // namespace sambiki
