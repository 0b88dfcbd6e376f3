#pragma once

#include <optional>
#include <vector>

#include "rules/view.hpp"
#include "solver/goal_graph.hpp"

namespace sambiki {

/// A way for the trick to end.
struct TrickEnd {
  Trick trick;
  /// It can come about with no further banana spent.
  bool plain = false;
};

/// What may come of the trick in progress, by all that one viewer knows.
struct Prospects {
  std::vector<TrickEnd> ends;  ///< Listed only after a play.
  SeatSet can_take;
  /// Those of them that can take it and leave a game that may be won.
  SeatSet may_take;
  /// No win gives a seat fewer tricks than this, from the one in progress on.
  BySeat<int> needs{};

  bool winnable() const { return !may_take.empty(); }
  bool must_take(Seat seat) const { return may_take == SeatSet{seat}; }
  bool must_stay_out(Seat seat) const { return winnable() && (can_take - may_take).contains(seat); }
};

/// Looks for any deal, rolls and plays that would win, however unlikely. What it rules out is
/// impossible. Where a scenario or a search is too large for it, it rules out less.
class Lookout {
 public:
  /// For the games of the table's scenario whose draft ended as this one's did.
  explicit Lookout(const Table& table);

  bool serves(const Table& table) const { return table.takers() == takers_; }

  /// For a view in the talk or in a trick, after the viewer's `play` if one is given. A `follower`
  /// is supposed able to follow every lead, to learn whether its colours are what stands in the
  /// way.
  Prospects prospects(const SeatView& view, const std::optional<Move>& play = std::nullopt,
                      std::optional<Seat> follower = std::nullopt) const;

 private:
  Takers takers_;
  GoalGraph graph_;
};

/// A play as it counts in the table's trick. A blind one is given the pose `unseen`.
Play laid_play(const Table& table, const Move& move, Pose unseen = Pose::back);

}  // namespace sambiki
