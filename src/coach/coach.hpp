#pragma once

#include <cstddef>
#include <optional>
#include <vector>

#include "bots/bot_cache.hpp"
#include "core/text.hpp"
#include "planner/advice.hpp"

// The coach judges a move only by what its player could see. Every chance here is an estimate: that
// of three `partner`s playing on, under the scenario's odds.

namespace sambiki {

struct Hint {
  Move move;
  double chance = 0;
  Text why;
  std::vector<RatedMove> options;  ///< Every legal move, the best first.
};

/// The best move for a view whose seat is to move. It may think as long as a `partner` does.
Hint hint(BotCache& bots, const GameSetup& setup, const SeatView& view, double banana_price = 0);

/// One change in the team's chance: a move, or the luck of the deal and the rolls.
struct ReviewStep {
  std::size_t event = 0;     ///< Its position in the record; for luck, that of what came before.
  int round = 0;             ///< From 0.
  std::optional<Move> move;  ///< Missing for luck.
  double chance = 0;         ///< After the step.
  double change = 0;
  /// What the move gave away, by what its player could see, and the move that would not have.
  double cost = 0;
  std::optional<Move> better;
};

struct CostliestMove {
  ReviewStep step;
  Text why;
};

struct Review {
  double start = 0;  ///< The chance before the deal.
  std::vector<ReviewStep> steps;
  /// These two add up to the whole change: what the moves gave away, and all the rest.
  double moves = 0;
  double luck = 0;
  std::optional<CostliestMove> costliest;  ///< Missing when no move cost anything to speak of.
  Text summary;
};

/// Reviews a legal record, whole or stopped early. It may think as long as a game of `partner`s.
Result<Review> review(BotCache& bots, const Record& record);

}  // namespace sambiki
