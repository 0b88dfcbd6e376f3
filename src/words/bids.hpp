#pragma once

#include <optional>

#include "core/text.hpp"
#include "rules/table.hpp"

namespace sambiki {

/// While a table bids: what the bids must add up to, if anything.
std::optional<Text> bidding_text(const Table& table);

/// For a bid that would lose a game which can still be won.
std::optional<Text> bid_warning(const Table& table, const Move& move);

}  // namespace sambiki
