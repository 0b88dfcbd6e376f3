#pragma once

#include <array>
#include <cstdint>
#include <unordered_map>

#include "rules/view.hpp"

namespace sambiki {

/// A second search for a puzzle's scenario, which shares nothing with the solver or the `Oracle`.
/// It plays every move to the end of the game on a real `Table`, and asks the rules who won.
class Proof {
 public:
  /// The chance of winning after a legal move. All its views must be of one scenario.
  double chance_after(const SeatView& view, const Move& move);

 private:
  struct Position {
    Table table;
    BySeat<Split> splits = {};
    std::array<Play, kSeatCount> plays = {};
  };

  double after_move(Position position, const Move& move);
  double before_turn(const Position& position);
  double between_rounds(Position position);

  std::unordered_map<std::uint64_t, double> known_;
};

}  // namespace sambiki
