#include "words/bids.hpp"

#include "rules/bids.hpp"
#include "rules/progress.hpp"

namespace sambiki {

std::optional<Text> bidding_text(const Table& table) {
  const auto sum = table.phase() == Phase::bid ? bid_sum(table) : std::nullopt;
  if (!sum || sum->left < 0) return std::nullopt;
  return phrase(sum->left == sum->total && !sum->last ? "coach:bids.total" : "coach:bids.left",
                {{"total", sum->total}, {"left", sum->left}});
}

std::optional<Text> bid_warning(const Table& table, const Move& move) {
  if (move.kind != MoveKind::bid || !bid_loses(table, move.amount) || doomed(table)) {
    return std::nullopt;
  }
  const auto sum = bid_sum(table);
  if (!sum || sum->allows(move.amount)) return phrase("coach:bids.loses");
  return phrase("coach:bids.misses", {{"total", sum->total}});
}

}  // namespace sambiki
