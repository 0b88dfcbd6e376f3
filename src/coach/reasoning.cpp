#include "coach/reasoning.hpp"

#include <algorithm>
#include <utility>

#include "rules/bids.hpp"
#include "rules/bounds.hpp"
#include "rules/deals.hpp"
#include "rules/progress.hpp"

namespace sambiki {
namespace {

constexpr int kEvenShare = kRounds / kColourCount;

/// A goal that fails if any of these seats takes the trick.
std::optional<Goal> goal_broken_by(const Table& table, SeatSet takers) {
  for (const Goal& goal : table.goals()) {
    const auto breaks = [&](Seat seat) {
      return !takers.contains(seat) ||
             effect_of_taking(table, goal, seat, std::nullopt) == Effect::breaks;
    };
    if (std::all_of(kSeats.begin(), kSeats.end(), breaks)) return goal;
  }
  return std::nullopt;
}

Reason that_must_take(const Grounds& grounds, const Reason& deed, Seat seat) {
  return deed.that(Fact::must_take, seat,
                   goal_broken_by(grounds.view.table, SeatSet::all() - SeatSet{seat}));
}

Reason that_must_stay_out(const Grounds& grounds, const Reason& deed, Seat seat) {
  return deed.that(Fact::must_stay_out, seat, goal_broken_by(grounds.view.table, {seat}));
}

Reason that_needs(const Grounds& grounds, const Reason& deed, Seat seat) {
  Reason reason = deed.that(Fact::needs_tricks, seat);
  reason.number = grounds.prospects.needs[seat];
  return reason.number > 0 ? reason : deed;
}

Reason doing(Reason reason, Deed deed) {
  reason.deed = deed;
  return reason;
}

Reason signal_reason(const Grounds& grounds, const Reason& bare) {
  const SeatSet others = grounds.prospects.can_take - SeatSet{bare.move.seat};
  switch (bare.move.signal) {
    case Signal::want: return why_take(grounds, doing(bare, Deed::asks), others);
    case Signal::avoid: return why_duck(grounds, doing(bare, Deed::offers), others);
    case Signal::nothing: break;
  }
  return bare;
}

Reason reroll_reason(const Grounds& grounds, const Reason& bare) {
  const SeatView& view = grounds.view;
  bool all_win = !view.table.trick().empty();
  bool all_lose = true;
  for (const Move move : view.legal()) {
    if (move.costs_banana()) continue;
    all_win = all_win && view.would_win(move) == true;
    all_lose = all_lose && view.would_win(move) == false;
  }
  const Seat seat = bare.move.seat;
  const SeatSet others = grounds.prospects.can_take - SeatSet{seat};
  Reason reason = bare;
  // A hand that cannot follow rolls for some other reason than to take the trick.
  if (all_lose && bare.other.colour == view.table.led()) {
    reason = why_take(grounds, doing(bare, Deed::rolls_to_take), others);
  }
  if (all_win) reason = why_duck(grounds, doing(bare, Deed::rolls_to_lose), others);
  return reason.claim == Fact::figures ? bare : reason;
}

/// Asks the search whether the hand's colours make most of the gap, by way of an even hand.
Reason hand_reason(const Grounds& grounds, const Reason& bare) {
  const Seat seat = bare.move.seat;
  const Split hand = grounds.view.hands[seat].split();
  const Split even(kEvenShare, kEvenShare, kEvenShare);
  SeatView supposed = grounds.view;
  supposed.hands[seat] = SeenHand::of(even);
  if (hand == even || supposed.table.swapped() || possible_deals(supposed).empty()) return bare;
  const std::vector<RatedMove> options = grounds.rate(supposed);
  if (rating_of(options, bare.move).chance - rating_of(options, bare.other).chance >=
      bare.gap / 2) {
    return bare;
  }
  Reason reason = doing(bare, Deed::suits_hand);
  reason.hand = hand;
  return reason;
}

Reason bid_reason(const Grounds& grounds, Reason reason) {
  const Table& table = grounds.view.table;
  if (!bid_loses(table, reason.other.amount)) return hand_reason(grounds, reason);
  const auto sum = bid_sum(table);
  const bool misses = sum && !sum->allows(reason.other.amount);
  reason.claim = misses ? Fact::bids_add_up : Fact::other_loses;
  reason.number = misses ? sum->total : 0;
  return reason;
}

Reason take_reason(const Grounds& grounds, const Reason& bare) {
  Table table = grounds.view.table;
  table.note_take(bare.other.task);
  if (doomed(table)) return bare.that(Fact::other_loses, bare.move.seat);
  return hand_reason(grounds, bare);
}

Reason pass_reason(const SeatView& view, const Reason& bare) {
  const Table& table = view.table;
  const Seat giver = bare.move.seat;
  for (const Goal& goal : table.goals()) {
    const bool own_monkey = goal.count == Count::tricks || goal.count == Count::leads;
    if (!own_monkey || wanted(goal, std::nullopt).least == 0) continue;
    const auto serves = [&](Seat seat, Colour colour, Colour rather_than) {
      return place_of(goal.who) == table.place(seat) && goal.colours.contains(colour) &&
             !goal.colours.contains(rather_than);
    };
    const bool gives = serves(table.receiver(giver), bare.move.colour, bare.other.colour);
    if (!gives && !serves(giver, bare.other.colour, bare.move.colour)) continue;
    Reason reason = bare.that(Fact::goal_colour, gives ? table.receiver(giver) : giver, goal);
    reason.colours = {gives ? bare.move.colour : bare.other.colour};
    return reason;
  }
  const Split hand = view.hands[giver].split();
  const int given = hand.count(bare.move.colour);
  const int kept = hand.count(bare.other.colour);
  if (given == kept) return bare;
  if (given == 1) return doing(bare, Deed::empties_colour);
  if (kept == 1) return doing(bare, Deed::keeps_colour);
  return given > kEvenShare && given > kept ? doing(bare, Deed::shortens_colour) : bare;
}

/// A banana is set against the best move that is free, and any other move against the worst. That a
/// bid loses explains nothing, if others do not and are rated lower than the one chosen.
const RatedMove* foil_of(const Table& table, const std::vector<RatedMove>& options,
                         const RatedMove& chosen) {
  const auto fitness = [&](const RatedMove& option) {
    const bool live_bid = option.move.kind == MoveKind::bid &&
                          chosen.chance - option.chance >= kLeastGap &&
                          !bid_loses(table, option.move.amount);
    return std::pair(live_bid, chosen.move.costs_banana() ? option.chance : -option.chance);
  };
  const RatedMove* foil = nullptr;
  for (const RatedMove& option : options) {
    if (option.move.costs_banana()) continue;
    if (foil == nullptr || fitness(option) > fitness(*foil)) foil = &option;
  }
  return foil;
}

/// For a move that no free one falls short of.
Reason even_reason(const std::vector<RatedMove>& options, const RatedMove& chosen) {
  Reason reason{chosen.move, chosen.move};
  reason.claim = Fact::alike;
  if (chosen.move.costs_banana()) return reason;
  for (const RatedMove& option : options) {
    reason.number += option.move.costs_banana() ? 0 : 1;
    if (!option.move.costs_banana()) continue;
    reason.gap = std::max(reason.gap, option.chance - chosen.chance);
    reason.claim = reason.gap < kLeastGap ? Fact::banana_idle : Fact::banana_saved;
  }
  return reason;
}

}  // namespace

RatedMove rating_of(const std::vector<RatedMove>& options, const Move& move) {
  return *std::find_if(options.begin(), options.end(),
                       [&](const RatedMove& rated) { return rated.move == move; });
}

Reason why_take(const Grounds& grounds, const Reason& deed, SeatSet rivals) {
  const Prospects& prospects = grounds.prospects;
  const Seat mover = deed.move.seat;
  if (prospects.must_take(mover)) return that_must_take(grounds, deed, mover);
  if (!prospects.may_take.contains(mover)) return deed;
  for (const Seat rival : kSeats) {
    if (rival != mover && rivals.contains(rival) && prospects.must_stay_out(rival)) {
      return that_must_stay_out(grounds, deed, rival);
    }
  }
  return that_needs(grounds, deed, mover);
}

Reason why_duck(const Grounds& grounds, const Reason& deed, SeatSet heirs) {
  const Prospects& prospects = grounds.prospects;
  const Seat mover = deed.move.seat;
  std::optional<Seat> neediest;
  for (const Seat heir : {after(mover), after(mover, 2)}) {
    if (!(heirs & prospects.may_take).contains(heir)) continue;
    if (!neediest || prospects.needs[heir] > prospects.needs[*neediest]) neediest = heir;
  }
  if (prospects.must_stay_out(mover)) {
    const Reason own = that_must_stay_out(grounds, deed, mover);
    const bool owed = !own.goal && neediest && prospects.must_take(*neediest);
    return owed ? that_must_take(grounds, deed, *neediest) : own;
  }
  return neediest ? that_needs(grounds, deed, *neediest) : deed;
}

Reason contrast(const Grounds& grounds, const RatedMove& better, const RatedMove& worse) {
  const SeatView& view = grounds.view;
  Reason reason{better.move, worse.move, better.chance - worse.chance};
  // The harm of a wasted banana is that it is gone, which the figures tell.
  if (worse.move.costs_banana() && worse.move.kind != MoveKind::play) return reason;
  switch (better.move.kind) {
    case MoveKind::play: return play_reason(grounds, reason, better.chance);
    case MoveKind::reroll: return reroll_reason(grounds, reason);
    case MoveKind::say: return signal_reason(grounds, reason);
    case MoveKind::bid: return bid_reason(grounds, reason);
    case MoveKind::take: return take_reason(grounds, reason);
    case MoveKind::pass: return pass_reason(view, reason);
    case MoveKind::tell:
      reason.deed = Deed::tells;
      reason.number = view.hands[better.move.seat].split().count(better.move.colour);
      break;
    case MoveKind::show: return doing(reason, Deed::shows);
  }
  return reason;
}

Reason reason_for(const Grounds& grounds, const std::vector<RatedMove>& options,
                  const RatedMove& chosen, const Move& obvious) {
  const Reason alone{chosen.move, chosen.move};
  if (options.size() == 1) return alone.that(Fact::only_move, chosen.move.seat);
  if (grounds.lookout != nullptr ? !grounds.prospects.winnable() : doomed(grounds.view.table)) {
    return alone.that(Fact::hopeless, chosen.move.seat);
  }

  const RatedMove tempting = rating_of(options, obvious);
  const RatedMove* foil = foil_of(grounds.view.table, options, chosen);
  std::optional<Reason> plainest;
  for (const RatedMove* other : {chosen.move.costs_banana() ? nullptr : &tempting, foil}) {
    if (other == nullptr || chosen.chance - other->chance < kLeastGap) continue;
    if (plainest && plainest->other == other->move) continue;
    Reason reason = contrast(grounds, chosen, *other);
    if (reason.claim != Fact::figures) return reason;
    if (!plainest) plainest = std::move(reason);
  }
  return plainest ? *plainest : even_reason(options, chosen);
}

}  // namespace sambiki
