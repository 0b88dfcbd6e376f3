#pragma once

#include "notation/json_writer.hpp"
#include "rules/view.hpp"

namespace sambiki {

/// All that the view knows about one seat.
void write_seat(JsonWriter& out, const SeatView& view, Seat seat);

}  // namespace sambiki
