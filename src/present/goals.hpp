#pragma once

#include "notation/json_writer.hpp"
#include "rules/table.hpp"

namespace sambiki {

/// The fields `goals` and `tasks` of a table: how each stands, in the order of the briefing's.
void write_goal_fields(JsonWriter& out, const Table& table);

}  // namespace sambiki
