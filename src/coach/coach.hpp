#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "bots/beginner.hpp"
#include "bots/bot_cache.hpp"
#include "coach/reason.hpp"
#include "core/text.hpp"
#include "planner/advice.hpp"
#include "solver/lookout.hpp"

// The coach judges a move only by what its player could see. Every chance here is an estimate: that
// of three `partner`s playing on, under the scenario's odds.

namespace sambiki {

class Partner;

struct Hint {
  Move move;
  double chance = 0;
  Text why;
  std::vector<RatedMove> options;  ///< Every legal move, the best first.
  Reason reason;
  Move obvious;        ///< A newcomer's move.
  bool rough = false;  ///< The search left something out.
};

/// A move that was made, as its player could judge it.
struct Verdict {
  RatedMove made;
  RatedMove best;
  RatedMove obvious;
  double worst = 0;  ///< The lowest chance of a move that is free, or of the one made.
  /// Why the move was sound, or if it has a cost, what the best has over it.
  Reason reason;
  bool rough = false;
  /// The team's chance after it, by the coach's own search.
  double chance = 0;
  /// The ratings are a `partner`'s own, since only what it read at the table makes the move best.
  bool read = false;

  /// A banana spent for a trifle may rate above the advice. That is no mistake, and no gain.
  [[nodiscard]] double cost() const {
    const double gap = best.chance - made.chance;
    return gap >= kLeastGap ? gap : 0;
  }
};

/// For the games of one scenario and pool of bananas, on one thread. Each view must be that of the
/// seat to move, and each answer may take as long as a `partner`'s move.
class Coach {
 public:
  Coach(BotCache& bots, const GameSetup& setup, double banana_price = 0);

  Hint hint(const SeatView& view);
  /// `partners` are the seats that held that bot.
  Verdict judge(const SeatView& view, const Move& move, SeatSet partners = {});

  /// The first mover's chance, averaged over a fixed sample of deals and rolls.
  double opening_chance();

 private:
  struct Study;

  [[nodiscard]] std::vector<RatedMove> rate(const SeatView& view,
                                            std::optional<SeatSet> kin = {}) const;
  Study study(const SeatView& view, std::optional<SeatSet> kin = {});

  GameSetup setup_;
  std::shared_ptr<const Partner> partner_;
  Beginner newcomer_;
  std::optional<Lookout> lookout_;
  std::optional<double> opening_;
};

inline Hint hint(BotCache& bots, const GameSetup& setup, const SeatView& view,
                 double banana_price = 0) {
  return Coach(bots, setup, banana_price).hint(view);
}

/// 0 or 1, once the counts decide the game.
std::optional<double> decided_chance(const Table& table);

}  // namespace sambiki
