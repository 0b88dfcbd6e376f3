#include "present/position.hpp"

#include "notation/record.hpp"
#include "notation/spelling.hpp"

namespace sambiki {

void write_position(JsonWriter& out, const Table& table, MoveSet legal) {
  out.begin_object().field("result", keyword(outcome(table))).key("winners").begin_array();
  for (const Trick& trick : table.tricks()) out.value(trick.winner);
  out.end_array().field("bananas", table.bananas()).field("to_move", table.to_move());
  write_moves(out.key("legal"), legal);
  out.end_object();
}

}  // namespace sambiki
