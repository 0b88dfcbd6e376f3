#pragma once

#include "notation/json_writer.hpp"
#include "rules/table.hpp"

namespace sambiki {

/// Where a game stands, as `sambiki replay --json` prints it: `{"result", "winners", "bananas",
/// "to_move", "legal"}`.
void write_position(JsonWriter& out, const Table& table, MoveSet legal);

}  // namespace sambiki
