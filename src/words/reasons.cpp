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
  const Text among = winning.trump ? Text{"between trumps, ", "entre trunfos, "} : Text{};
  switch (trick.reason()) {
    case WinReason::trump: return {"A trump beats the led colour.", "O trunfo vence a cor da vez."};
    case WinReason::colour:
      return fill(
          {"Only one monkey was {0}, the led colour.", "Só um macaco era {0}, a cor da vez."},
          {colour_name(trick.led())});
    case WinReason::pose:
      return sentence(among + fill({"{0} beats {1}", "{0} vence {1}"},
                                   {pose_name(winning.monkey.pose),
                                    pose_name(runner_up(trick, inverted).monkey.pose)}));
    case WinReason::tie: break;
  }
  return sentence(among + Text{"the poses tied, so the later monkey wins",
                               "as posições empataram, e vence quem jogou por último"});
}

std::vector<BlockedMonkey> blocked_monkeys(const SeatView& view) {
  const std::optional<Colour> led = view.table.led();
  if (!view.viewer || !view.to_move() || !led) return {};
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
  const Text why = fill({"You have a {0} monkey, so you must follow the led colour.",
                         "Você tem um macaco {0}, então deve seguir a cor da vez."},
                        {colour_name(*led)});
  std::vector<BlockedMonkey> blocked;
  for (const Move& play : plays) {
    if (breach_of(view.table, hand, play) != Breach::must_follow) continue;
    blocked.push_back({play, Breach::must_follow, why});
  }
  return blocked;
}

}  // namespace sambiki
