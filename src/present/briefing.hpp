#pragma once

#include "notation/json_writer.hpp"
#include "rules/scenario.hpp"

namespace sambiki {

/// A scenario as players read it: its name, story, goals and rules.
void write_briefing(JsonWriter& out, const Scenario& scenario);

}  // namespace sambiki
