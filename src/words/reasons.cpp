#include "words/reasons.hpp"

#include "words/names.hpp"

namespace sambiki {
namespace {

/// The best of the monkeys that lost.
Play runner_up(const Trick& trick, bool inverted) {
  const Play left = trick.by(after(trick.winner));
  const Play right = trick.by(after(trick.winner, 2));
  return strength(left, trick.led(), inverted) > strength(right, trick.led(), inverted) ? left
                                                                                        : right;
}

}  // namespace

Text trick_reason(const Trick& trick, bool inverted) {
  const Play winning = trick.winning();
  switch (trick.reason()) {
    case WinReason::trump: return phrase("reasons:trump");
    case WinReason::colour: return phrase("reasons:colour", {{"colour", colour_name(trick.led())}});
    case WinReason::pose:
      return capitalised(phrase(winning.trump ? "reasons:pose_of_trumps" : "reasons:pose",
                                {{"winner", pose_name(winning.monkey.pose)},
                                 {"loser", pose_name(runner_up(trick, inverted).monkey.pose)}}));
    case WinReason::tie: break;
  }
  return phrase(winning.trump ? "reasons:tie_of_trumps" : "reasons:tie");
}

std::vector<BlockedMonkey> blocked_monkeys(const SeatView& view) {
  const std::optional<Colour> led = view.table.led();
  if (!view.viewer || !view.to_move() || view.table.phase() != Phase::play) return {};
  const Seat seat = *view.viewer;
  const SeenHand& hand = view.hands[seat];
  std::vector<Move> plays;
  for (const Colour colour : kColours) {
    if (view.table.blind(seat) && hand.split().has(colour)) {
      plays.push_back(Move::play_blind(seat, colour));
    }
    for (const Pose pose : kPoses) {
      if (hand.hand().has({colour, pose})) plays.push_back(Move::play(seat, {colour, pose}));
    }
  }
  const Text why =
      led ? phrase("reasons:must_follow", {{"colour", colour_name(*led)}})
          : phrase("reasons:no_lead", {{"colours", colour_choice(view.table.plays().no_lead)}});
  const Breach breach = wrong_colour(view.table);
  std::vector<BlockedMonkey> blocked;
  for (const Move& play : plays) {
    if (breach_of(view.table, hand, play) != breach) continue;
    blocked.push_back({play, breach, why});
  }
  return blocked;
}

}  // namespace sambiki
