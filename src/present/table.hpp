#pragma once

#include "notation/json_writer.hpp"
#include "rules/view.hpp"

namespace sambiki {

/// All that a screen draws of one view, so that the page needs no rule of its own. It shows what
/// the view holds and no more: every hand for the referee's `open_view`.
void write_table(JsonWriter& out, const SeatView& view);

}  // namespace sambiki
