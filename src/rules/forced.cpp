#include "rules/forced.hpp"

#include <algorithm>
#include <vector>

#include "rules/deals.hpp"
#include "rules/progress.hpp"

namespace sambiki {
namespace {

bool talk_matters(const Table& table, Seat speaker) {
  const bool choices_left = table.round() + 1 < kRounds || table.can_pay(BananaUse::trump) ||
                            table.can_pay(BananaUse::reroll) || table.can_pay(BananaUse::turn);
  const bool speaks = table.signals() || table.tells_left(speaker) > 0;
  return choices_left && std::any_of(kSeats.begin(), kSeats.end(), [&](Seat other) {
           const bool hears = speaks && table.hears(other, speaker);
           const bool learns =
               table.can_pay(BananaUse::show) && table.sight(other, speaker) != Sight::all;
           return other != speaker && (hears || learns);
         });
}

/// The hands and the tells, as far as all three seats know them.
SeatView as_spectator(const SeatView& view) {
  SeatView common{view.table, kSpectator};
  for (const Seat seat : kSeats) {
    const SeenHand& own = view.hands[seat];
    const Sight sight = view.table.sight(kSpectator, seat);
    if (sight == Sight::nothing) {
      common.hands[seat] = SeenHand::hidden(own.size());
    } else {
      common.hands[seat] = sight == Sight::all ? own : SeenHand::of(own.split());
    }
    common.tells[seat] = view.tells[seat];
    for (std::optional<Tell>& tell : common.tells[seat]) {
      if (tell && !view.table.hears(kSpectator, seat, tell->round)) tell.reset();
    }
  }
  return common;
}

/// These colours, in the poses that leave the most to choose from.
SeenHand most_varied(Split split) {
  Hand hand;
  for (const Colour colour : kColours) {
    for (int at = 0; at < split.count(colour); ++at) hand.add({colour, kPoses[at % kPoseCount]});
  }
  return SeenHand::of(hand);
}

bool no_hand_has_a_choice(const SeatView& common, Seat seat) {
  if (common.hands[seat].sight() == Sight::all) {
    return legal_moves(common.table, common.hands[seat]).size() == 1;
  }
  const Split played = common.table.played(seat);
  const std::vector<Deal> deals = possible_deals(common);
  return std::all_of(deals.begin(), deals.end(), [&](const Deal& deal) {
    return legal_moves(common.table, most_varied(deal.splits[seat] - played)).size() == 1;
  });
}

}  // namespace

std::optional<Forced> forced(const SeatView& view) {
  const MoveSet legal = view.legal();
  if (legal.empty()) return std::nullopt;
  const Seat seat = legal[0].seat;
  if (view.table.phase() == Phase::talk && !talk_matters(view.table, seat)) {
    return Forced{Move::say(seat, Signal::nothing), true};
  }
  if (legal.size() > 1) return std::nullopt;
  return Forced{legal[0], no_hand_has_a_choice(as_spectator(view), seat)};
}

bool safe(const Table& table) {
  const std::vector<Goal> goals = table.goals();
  return table.free_tasks().empty() &&
         std::all_of(goals.begin(), goals.end(),
                     [&](const Goal& goal) { return status(table, goal) == Status::met; });
}

Move thrifty(const SeatView& view, const Move& move) {
  if (!move.costs_banana() || !safe(view.table)) return move;
  // Tells aside, the last free move of a talk is silence.
  Move kept = move;
  for (const Move other : view.legal()) {
    if (!other.costs_banana() && other.kind != MoveKind::tell) kept = other;
  }
  return kept;
}

}  // namespace sambiki
