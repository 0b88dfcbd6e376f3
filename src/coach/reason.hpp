#pragma once

#include <cstdint>
#include <optional>
#include <utility>

#include "core/hand.hpp"
#include "rules/goal.hpp"
#include "rules/move.hpp"

namespace sambiki {

/// Estimates closer than this are not told apart: the gap would round to no points at all.
inline constexpr double kLeastGap = 0.005;

/// What a move does that the other one does not.
enum class Deed : std::uint8_t {
  none,
  takes,            ///< Whatever the others play.
  tries_for,        ///< It is the stronger, and can take the trick.
  stays_out,        ///< Whatever the others play.
  tries_to_lose,    ///< It is the weaker, and can lose the trick.
  leads_colour,     ///< The other leads another.
  keeps_colour,     ///< The other parts with the hand's last of its colour.
  keeps_all,        ///< The other parts with one of several of its colour.
  empties_colour,   ///< It parts with the hand's last of its colour.
  shortens_colour,  ///< It passes from the hand's longest colour.
  suits_hand,       ///< With an even hand in place of `hand` it would gain under half as much.
  shows,
  asks,
  offers,
  tells,          ///< That the hand holds `number` of its colour.
  rolls_to_take,  ///< No monkey in the hand can take the trick.
  rolls_to_lose,  ///< Every monkey that may be played would be winning.
};

/// Why that matters. Each is certain, by what the mover can see. The first five need no other move.
enum class Fact : std::uint8_t {
  only_move,
  hopeless,       ///< No play can win.
  alike,          ///< No free move is rated `kLeastGap` lower.
  banana_idle,    ///< The same for the `number` free moves, and no banana adds that much.
  banana_saved,   ///< The same; a banana would add `gap`, which is less than its price.
  figures,        ///< Nothing but the `gap`.
  bids_add_up,    ///< To `number`, which the other bid rules out.
  other_loses,    ///< No play can win after the other move; `goal`, if given, is sure to fail.
  must_take,      ///< No play can win unless `seat` takes this trick; else `goal` fails, if given.
  must_stay_out,  ///< No play can win if `seat` takes this trick; `goal` would fail, if given.
  needs_tricks,   ///< No play can win unless `seat` takes `number` more.
  leads_next,     ///< The taker leads next, and `seat` needs a trick.
  holds_only,     ///< `seat` needs a trick, and holds no colours but `colours`.
  kept_out,       ///< `seat` must stay out, and lacks the colour that is led.
  unfollowed,     ///< `seat` needs a trick, and no other holds the colour that it leads.
  counts,         ///< If `seat` takes the trick, `goal`'s count grows, which wants more.
  lead_counts,    ///< `goal` counts the leads of `seat`, wants more, and is sure to count this.
  may_count,      ///< `seat` can take the trick so that this happens.
  other_counts,   ///< After the other move `seat` can take it so that `goal`'s capped count grows.
  goal_colour,    ///< `seat` gets or keeps the colour that its `goal` must win tricks with.
};

/// Why `move` is rated above `other`, before it is put in words.
struct Reason {
  Move move;
  Move other;
  double gap = 0;
  Deed deed = Deed::none;
  Fact claim = Fact::figures;
  Seat seat{};
  int number = 0;
  ColourSet colours = {};
  Split hand = {};
  std::optional<Goal> goal = {};

  /// The same with a claim about one seat.
  [[nodiscard]] Reason that(Fact claimed, Seat about, std::optional<Goal> quoted = {}) const {
    Reason made = *this;
    made.claim = claimed;
    made.seat = about;
    made.goal = std::move(quoted);
    return made;
  }
};

}  // namespace sambiki
