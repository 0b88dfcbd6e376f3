#pragma once

#include "bots/bot.hpp"

namespace sambiki {

/// A sensible newcomer. It thinks about this trick only: it expects those after it to help as
/// far as their rolls allow, and prefers the move that leaves the goals nearest to being met.
/// Between moves that are about as good, it keeps colours that can be followed.
class Beginner final : public Bot {
 public:
  Move choose(const SeatView& view, Rng& rng) const override;

  /// How the goals look to it after a legal move: the higher the better.
  static double liking(const SeatView& view, const Move& move);
};

}  // namespace sambiki
