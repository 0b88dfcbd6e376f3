#pragma once

#include "notation/json_writer.hpp"
#include "rules/scenario.hpp"

namespace sambiki {

/// A scenario as players read it, in both languages: its name, story, goals and rules.
void write_briefing(JsonWriter& out, const Scenario& scenario);
Json present_briefing(const Scenario& scenario);

}  // namespace sambiki
