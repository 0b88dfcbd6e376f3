#include "rules/legal.hpp"

namespace sambiki {
namespace {

constexpr std::uint64_t bits_from(int first, std::uint64_t bits) { return bits << first; }

std::uint64_t legal_plays(const Table& table, Seat seat, const SeenHand& own) {
  const bool blind = table.blind(seat);
  const unsigned held = blind ? own.split().present().bits() : own.hand().kinds();
  std::uint64_t playable = held;
  std::uint64_t trumps = 0;
  if (const auto led = table.led()) {
    const unsigned following =
        held & (blind ? 1U << index(*led) : 0xFU << (kPoseCount * index(*led)));
    // A product, because a branch here would be taken at random.
    const unsigned off_colour = held * static_cast<unsigned>(following == 0);
    playable = following | off_colour;
    if (table.can_pay(BananaUse::trump)) trumps = off_colour;
  }
  return bits_from(blind ? MoveSet::kBlindPlays : MoveSet::kPlays, playable) |
         bits_from(blind ? MoveSet::kBlindTrumps : MoveSet::kTrumps, trumps) |
         bits_from(MoveSet::kReroll, table.can_pay(BananaUse::reroll) ? 1 : 0);
}

std::optional<Breach> breach_of_payment(const Table& table, BananaUse use, Breach not_allowed) {
  if (!table.scenario().bananas.uses.contains(use)) return not_allowed;
  if (table.can_pay(use)) return std::nullopt;
  return table.bananas() == 0 ? Breach::no_bananas : Breach::banana_limit;
}

std::optional<Breach> breach_of_play(const Table& table, const SeenHand& own, const Move& move) {
  if (table.blind(move.seat) && move.pose) return Breach::blind_pose;
  if (!table.blind(move.seat) && !move.pose) return Breach::pose_missing;
  if (own.sight() != Sight::nothing && !own.split().has(move.colour)) return Breach::not_in_hand;
  if (own.sight() == Sight::all && move.pose && !own.hand().has({move.colour, *move.pose})) {
    return Breach::not_in_hand;
  }
  const Colour led = table.led().value_or(move.colour);
  if (move.colour != led && own.split().has(led)) return Breach::must_follow;
  if (!move.banana) return std::nullopt;
  if (const auto unpaid = breach_of_payment(table, BananaUse::trump, Breach::trump_not_allowed)) {
    return unpaid;
  }
  return move.colour == led ? std::optional(Breach::trump_on_colour) : std::nullopt;
}

constexpr Phase phase_of(MoveKind kind) {
  if (kind == MoveKind::bid) return Phase::bid;
  return kind == MoveKind::say || kind == MoveKind::show ? Phase::talk : Phase::play;
}

}  // namespace

MoveSet legal_moves(const Table& table, const SeenHand& own) {
  const auto seat = table.to_move();
  if (!seat) return {};
  if (table.phase() == Phase::play) return {*seat, legal_plays(table, *seat, own)};
  if (table.phase() == Phase::bid) return {*seat, bits_from(MoveSet::kBids, (2U << kMaxBid) - 1)};
  const unsigned signals = table.scenario().table.signals ? 0b111U : 1U << index(Signal::nothing);
  return {*seat, bits_from(MoveSet::kSignals, signals) |
                     bits_from(MoveSet::kShow, table.can_pay(BananaUse::show) ? 1 : 0)};
}

std::optional<Breach> breach_of(const Table& table, const SeenHand& own, const Move& move) {
  if (table.to_move().value_or(move.seat) != move.seat) return Breach::not_your_turn;
  if (table.phase() != phase_of(move.kind)) return out_of_phase(table.phase());
  switch (move.kind) {
    case MoveKind::play: return breach_of_play(table, own, move);
    case MoveKind::reroll:
      return breach_of_payment(table, BananaUse::reroll, Breach::reroll_not_allowed);
    case MoveKind::show: return breach_of_payment(table, BananaUse::show, Breach::show_not_allowed);
    case MoveKind::say:
      if (move.signal != Signal::nothing && !table.scenario().table.signals) {
        return Breach::no_signals;
      }
      break;
    case MoveKind::bid:
      if (move.amount > kMaxBid) return Breach::bad_bid;
      break;
  }
  return std::nullopt;
}

Breach out_of_phase(Phase phase) {
  switch (phase) {
    case Phase::deal: return Breach::deal_due;
    case Phase::bid: return Breach::bid_due;
    case Phase::roll: return Breach::roll_due;
    case Phase::talk: return Breach::talk_due;
    case Phase::play: return Breach::play_due;
    case Phase::over: break;
  }
  return Breach::game_over;
}

Error to_error(Breach breach) {
  switch (breach) {
    case Breach::game_over: break;
    case Breach::not_your_turn: return {"not_your_turn", "it is another seat's turn"};
    case Breach::deal_due: return {"deal_due", "a game starts with the deal"};
    case Breach::bid_due: return {"bid_due", "a bid is due: bids come before the first roll"};
    case Breach::roll_due: return {"roll_due", "a roll is due: every round starts with one"};
    case Breach::talk_due:
      return {"talk_due", "it is this seat's turn to talk: the talk comes before the plays"};
    case Breach::play_due: return {"play_due", "it is this seat's turn to play a monkey"};
    case Breach::bad_bid: return {"bad_bid", "a bid is a number from 0 to 6"};
    case Breach::no_signals:
      return {"no_signals", "this scenario has no signals, so a seat may only say nothing"};
    case Breach::trump_not_allowed:
      return {"trump_not_allowed", "this scenario does not allow a banana for a trump"};
    case Breach::reroll_not_allowed:
      return {"reroll_not_allowed", "this scenario does not allow a banana for a re-roll"};
    case Breach::show_not_allowed:
      return {"show_not_allowed", "this scenario does not allow a banana to show a hand"};
    case Breach::no_bananas: return {"no_bananas", "the team has no banana left"};
    case Breach::banana_limit:
      return {"banana_limit", "the team has spent all the bananas that this scenario allows"};
    case Breach::not_in_hand: return {"not_in_hand", "that monkey is not in the seat's hand"};
    case Breach::must_follow:
      return {"must_follow", "a seat that holds the led colour must follow it"};
    case Breach::trump_on_colour:
      return {"trump_on_colour", "only a follower's off-colour monkey can be a trump"};
    case Breach::blind_pose:
      return {"blind_pose", "a blind seat picks a colour, such as \"b?\", and not a pose"};
    case Breach::pose_missing:
      return {"pose_missing", "a seat that sees its hand must name the monkey's pose"};
    case Breach::bad_deal:
      return {"bad_deal", "a deal gives six monkeys to each seat, from six of each colour"};
    case Breach::bad_roll: return {"bad_roll", "a roll must keep the colours that a hand holds"};
    case Breach::bad_show: return {"bad_show", "a seat must show its hand as it lies"};
  }
  return {"game_over", "the game is over after six rounds"};
}

}  // namespace sambiki
