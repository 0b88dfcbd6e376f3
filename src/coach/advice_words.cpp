#include "coach/advice_words.hpp"

#include <algorithm>
#include <cmath>

#include "coach/stakes.hpp"
#include "rules/progress.hpp"
#include "words/goals.hpp"
#include "words/names.hpp"

namespace sambiki {
namespace {

SeenPlay as_played(const Move& move) { return {move.colour, move.pose, move.banana}; }

bool plays_last(const SeatView& view) { return view.table.trick().size() == kSeatCount - 1; }

Text with_goal(const Text& words, const Goal& goal) {
  return phrase("coach:with_goal", {{"reason", capitalised(words)}, {"goal", goal_text(goal)}});
}

/// What the trick means for each other seat that may still take it.
std::vector<Stakes> stakes_of_others(const SeatView& view) {
  const Table& table = view.table;
  std::vector<Stakes> stakes;
  for (const Seat seat : {after(*view.viewer), after(*view.viewer, 2)}) {
    if (!table.has_played(seat)) {
      stakes.push_back(stakes_of(table, seat, std::nullopt));
    } else if (view.winning() == seat) {
      stakes.push_back(stakes_of(table, seat, view.played(distance(table.leader(), seat))));
    }
  }
  return stakes;
}

/// Finishes `deed`, a try for the trick with `play`, by a goal that it serves.
Text for_taking(const SeatView& view, const Text& deed, std::optional<SeenPlay> play) {
  const Stakes own = stakes_of(view.table, *view.viewer, play);
  if (own.breaks != nullptr) return sentence(deed);
  if (own.helps != nullptr) {
    return with_goal(phrase("coach:helps_own", {{"deed", deed}}), *own.helps);
  }
  for (const Stakes& other : stakes_of_others(view)) {
    if (other.breaks == nullptr) continue;
    return with_goal(phrase("coach:saves_partner", {{"deed", deed}}), *other.breaks);
  }
  return sentence(deed);
}

/// The same for keeping out of a trick that `play` might have won.
Text for_ducking(const SeatView& view, const Text& deed, std::optional<SeenPlay> play) {
  if (const Goal* goal = stakes_of(view.table, *view.viewer, play).breaks) {
    return with_goal(phrase("coach:saves_own", {{"deed", deed}}), *goal);
  }
  for (const Stakes& other : stakes_of_others(view)) {
    if (other.helps == nullptr || other.breaks != nullptr) continue;
    return with_goal(phrase("coach:helps_partner", {{"deed", deed}}), *other.helps);
  }
  return sentence(deed);
}

/// Whether a lead is at the top, or else the bottom, of the ladder or of what the hand holds.
bool leads_extreme(const SeatView& view, const Move& move, bool top) {
  const auto height = [&](const Move& play) {
    const int step = rung(play.pose.value_or(Pose::back), view.table.inverted());
    return top ? step : kPoseCount - 1 - step;
  };
  if (!view.table.trick().empty()) return false;
  const std::vector<Move> legal = view.legal().list();
  return (top && height(move) >= kPoseCount / 2) ||
         std::none_of(legal.begin(), legal.end(), [&](const Move& other) {
           return other.kind == MoveKind::play && height(other) > height(move);
         });
}

/// Above zero if `move` is likelier than `other` to take the trick, and zero if that is unclear.
int extra_grip(const SeatView& view, const Move& move, const Move& other) {
  const auto power = [&](const Move& play) {
    return strength({{play.colour, play.pose.value_or(Pose::back)}, play.banana},
                    view.table.led().value_or(play.colour), view.table.inverted());
  };
  const int extra = power(move) - power(other);
  if (view.table.trick().empty()) {
    return move.colour == other.colour || leads_extreme(view, move, extra > 0) ? extra : 0;
  }
  const auto wins = view.would_win(move);
  const bool same_fate = wins && wins == view.would_win(other) && (!*wins || plays_last(view));
  return same_fate ? 0 : extra;
}

Text grip_reason(const SeatView& view, const Move& move, const Move& other, bool stronger) {
  const bool extreme = leads_extreme(view, move, stronger);
  const auto wins = view.would_win(move);
  if (!stronger) {
    Text deed = phrase("coach:less_likely");
    if (wins == false) deed = phrase("coach:stays_out");
    if (extreme) {
      deed = phrase("coach:leads_low");
    }
    return for_ducking(view, deed, as_played(other));
  }
  Text deed = phrase("coach:more_likely");
  if (wins == true && plays_last(view)) deed = phrase("coach:takes");
  if (extreme) {
    deed = phrase("coach:leads_high");
  }
  if (move.banana) deed = phrase("coach:as_trump", {{"deed", deed}});
  return for_taking(view, deed, as_played(move));
}

/// An open goal that counts one of two monkeys and not the other: either one that counts every
/// monkey of a trick, or one that looks only at the winner.
std::optional<Text> filter_reason(const SeatView& view, const Move& move, const Move& other,
                                  bool every_monkey) {
  const Table& table = view.table;
  if (!every_monkey && view.would_win(move) == false) return std::nullopt;
  for (const Goal& goal : table.scenario().goals) {
    if (counts_every_monkey(goal.count) != every_monkey) continue;
    const auto counts = counts_for(table, goal, as_played(move));
    const auto other_counts = counts_for(table, goal, as_played(other));
    if (!counts || !other_counts || counts == other_counts) continue;
    if (status(table, goal) != Status::open) continue;
    return with_goal(*counts ? phrase("coach:counted_kind") : phrase("coach:keeps_kind"), goal);
  }
  return std::nullopt;
}

Text colour_reason(const SeatView& view, const Move& move, const Move& other) {
  if (view.hands[move.seat].split().count(move.colour) > 1) {
    return phrase("coach:parts_with",
                  {{"spent", colour_name(move.colour)}, {"kept", colour_name(other.colour)}});
  }
  return phrase("coach:last_of_colour", {{"colour", colour_name(move.colour)}});
}

std::optional<Text> play_reason(const SeatView& view, const Move& move, const Move& other) {
  if (auto reason = filter_reason(view, move, other, true)) return reason;
  if (const int grip = extra_grip(view, move, other); grip != 0) {
    return grip_reason(view, move, other, grip > 0);
  }
  if (auto reason = filter_reason(view, move, other, false)) return reason;
  if (move.colour != other.colour) return colour_reason(view, move, other);
  return std::nullopt;
}

Text signal_reason(const SeatView& view, Signal signal) {
  switch (signal) {
    case Signal::want: return for_taking(view, phrase("coach:asks"), {});
    case Signal::avoid: return for_ducking(view, phrase("coach:offers"), {});
    case Signal::nothing: break;
  }
  return phrase("coach:says_nothing");
}

std::optional<Text> reason_of_kind(const SeatView& view, const Move& move, const Move& other) {
  switch (move.kind) {
    case MoveKind::pass:
    case MoveKind::take:
    case MoveKind::tell: break;
    case MoveKind::bid: return phrase("coach:bid");
    case MoveKind::reroll: return phrase("coach:reroll");
    case MoveKind::show: return phrase("coach:show");
    case MoveKind::say:
      if (other.kind != MoveKind::say) break;
      return signal_reason(view, move.signal);
    case MoveKind::play:
      if (other.kind != MoveKind::play) break;
      return play_reason(view, move, other);
  }
  return std::nullopt;
}

/// The free move whose contrast with the advice says most: the worst, or if the advice spends a
/// banana, the best. Null if that one is about as good.
const RatedMove* foil_for(const std::vector<RatedMove>& options) {
  const RatedMove& best = options.front();
  const RatedMove* foil = &best;
  for (const RatedMove& option : options) {
    if (option.move.costs_banana()) continue;
    foil = &option;
    if (best.move.costs_banana()) break;
  }
  return best.chance - foil->chance >= kLeastGap ? foil : nullptr;
}

}  // namespace

Text points_text(double change) {
  return phrase("names:points", {{"count", std::lround(std::abs(change) * 100)}});
}

std::optional<Text> contrast_text(const SeatView& view, const Move& better, const Move& worse) {
  if (auto reason = reason_of_kind(view, better, worse)) return reason;
  if (better.costs_banana() || !worse.costs_banana()) return std::nullopt;
  return phrase("coach:keeps_banana");
}

Text advice_text(const SeatView& view, const std::vector<RatedMove>& options) {
  if (options.size() == 1) return phrase("coach:only_move");
  if (doomed(view.table)) {
    return phrase("coach:doomed");
  }
  const RatedMove& best = options.front();
  if (const RatedMove* foil = foil_for(options)) {
    const auto contrast = contrast_text(view, best.move, foil->move);
    if (contrast && !best.move.costs_banana()) return *contrast;
    const Text gap = points_text(best.chance - foil->chance);
    if (contrast) {
      return *contrast + verbatim(" ") + phrase("coach:banana_adds", {{"points", gap}});
    }
    return phrase("coach:other_is_worse", {{"points", gap}, {"move", move_text(foil->move)}});
  }

  if (best.move.costs_banana()) {
    return phrase("coach:banana_adds_little");
  }
  double most = best.chance;
  bool may_spend = false;
  for (const RatedMove& option : options) {
    if (!option.move.costs_banana()) continue;
    most = std::max(most, option.chance);
    may_spend = true;
  }
  if (most - best.chance >= kLeastGap) {
    return phrase("coach:banana_for_later", {{"points", points_text(most - best.chance)}});
  }
  if (may_spend) {
    return phrase("coach:banana_useless");
  }
  return phrase("coach:all_alike");
}

}  // namespace sambiki
