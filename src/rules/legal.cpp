#include "rules/legal.hpp"

#include <array>

namespace sambiki {
namespace {

constexpr std::uint64_t bits_from(int first, std::uint64_t bits) {
  return bits << first % MoveSet::kSecondWord;
}

/// For each set of colours, a bit for each `Monkey::kind` of them.
constexpr std::array<unsigned, 8> kKindsOf{0x000, 0x00F, 0x0F0, 0x0FF, 0xF00, 0xF0F, 0xFF0, 0xFFF};

/// The kinds that have a pose above them, and below them.
constexpr unsigned kKindsBelowTop = 0x777;
constexpr unsigned kKindsAboveBottom = 0xEEE;

std::uint64_t legal_plays(const Table& table, Seat seat, const SeenHand& own) {
  const ColourSet held = own.split().present();
  const std::optional<Colour> led = table.led();
  const ColourSet plain = table.plays().playable(held, led);
  const ColourSet trumps =
      table.can_pay(BananaUse::trump) ? table.plays().trumpable(held, led) : ColourSet{};
  if (table.blind(seat)) {
    return bits_from(MoveSet::kBlindPlays, plain.bits()) |
           bits_from(MoveSet::kBlindTrumps, trumps.bits());
  }
  const unsigned kinds = own.hand().kinds();
  const unsigned playable = kinds & kKindsOf[plain.bits()];
  const unsigned turnable = table.can_pay(BananaUse::turn) ? playable : 0;
  return bits_from(MoveSet::kPlays, playable) |
         bits_from(MoveSet::kTrumps, kinds & kKindsOf[trumps.bits()]) |
         bits_from(MoveSet::kTurnsUp, turnable & kKindsBelowTop) |
         bits_from(MoveSet::kTurnsDown, turnable & kKindsAboveBottom);
}

/// The bit of a move that is all of its kind, if the team can pay for it.
std::uint64_t if_affordable(const Table& table, MoveKind kind, int bit) {
  const std::optional<BananaUse> cost = rule_of(kind).cost;
  return bits_from(bit, !cost || table.can_pay(*cost) ? 1 : 0);
}

unsigned legal_signals(const Table& table) {
  return table.signals() ? 0b111U : 1U << index(Signal::nothing);
}

constexpr Breach not_allowed(BananaUse use) {
  switch (use) {
    case BananaUse::trump: break;
    case BananaUse::reroll: return Breach::reroll_not_allowed;
    case BananaUse::show: return Breach::show_not_allowed;
    case BananaUse::turn: return Breach::turn_not_allowed;
  }
  return Breach::trump_not_allowed;
}

std::optional<Breach> breach_of_payment(const Table& table, const Move& move) {
  const std::optional<BananaUse> use = move.cost();
  if (!use || table.can_pay(*use)) return std::nullopt;
  if (!table.scenario().bananas.uses.contains(*use)) return not_allowed(*use);
  return table.bananas() == 0 ? Breach::no_bananas : Breach::banana_limit;
}

std::optional<Breach> breach_of_turn(const Move& move) {
  if (move.banana) return Breach::one_banana;
  if (!move.pose) return Breach::blind_turn;
  if (!turned(*move.pose, move.turn)) return Breach::bad_turn;
  return std::nullopt;
}

std::optional<Breach> breach_of_take(const Table& table, const Move& move) {
  if (!move.task) return table.may_decline() ? std::nullopt : std::optional(Breach::must_take);
  return table.free_tasks().contains(*move.task) ? std::nullopt : std::optional(Breach::bad_take);
}

std::optional<Breach> breach_of_play(const Table& table, const SeenHand& own, const Move& move) {
  if (table.blind(move.seat) && move.pose) return Breach::blind_pose;
  if (!table.blind(move.seat) && !move.pose) return Breach::pose_missing;
  if (own.sight() != Sight::nothing && !own.split().has(move.colour)) return Breach::not_in_hand;
  if (own.sight() == Sight::all && move.pose && !own.hand().has({move.colour, *move.pose})) {
    return Breach::not_in_hand;
  }
  const ColourSet held = own.split().present() | ColourSet{move.colour};
  if (!table.plays().playable(held, table.led()).contains(move.colour)) return wrong_colour(table);
  if (move.banana && table.plays().trumps_freely(move.colour, table.led())) {
    return Breach::already_trump;
  }
  if (const auto unpaid = breach_of_payment(table, move)) return unpaid;
  if (move.turn != Turn::none) return breach_of_turn(move);
  if (move.banana && !table.plays().trumpable(held, table.led()).contains(move.colour)) {
    return Breach::trump_on_colour;
  }
  return std::nullopt;
}

}  // namespace

[[gnu::flatten]] MoveSet legal_moves(const Table& table, const SeenHand& own) {
  const Seat seat = table.to_move().value_or(Seat{});
  switch (table.phase()) {
    case Phase::play:
      return {seat, legal_plays(table, seat, own) |
                        if_affordable(table, MoveKind::reroll, MoveSet::kReroll)};
    case Phase::talk:
      return {
          seat,
          bits_from(MoveSet::kSignals, legal_signals(table)) |
              bits_from(MoveSet::kTells, table.tells_left(seat) > 0 ? ColourSet::all().bits() : 0) |
              if_affordable(table, MoveKind::show, MoveSet::kShow),
          MoveSet::kSecondWord};
    case Phase::bid: return {seat, (2U << kMaxBid) - 1, MoveSet::kBids};
    case Phase::pass: return {seat, own.split().present().bits(), MoveSet::kPasses};
    case Phase::draft:
      return {seat, table.free_tasks().bits() | (table.may_decline() ? 1U << kMaxTasks : 0),
              MoveSet::kTakes};
    case Phase::deal:
    case Phase::roll:
    case Phase::over: break;
  }
  return {};
}

std::optional<Breach> breach_of(const Table& table, const SeenHand& own, const Move& move) {
  if (table.to_move().value_or(move.seat) != move.seat) return Breach::not_your_turn;
  if (table.phase() != rule_of(move.kind).phase) return out_of_phase(table.phase());
  switch (move.kind) {
    case MoveKind::play: return breach_of_play(table, own, move);
    case MoveKind::reroll:
    case MoveKind::show: break;
    case MoveKind::say:
      if ((legal_signals(table) >> index(move.signal) & 1) == 0) return Breach::no_signals;
      break;
    case MoveKind::bid:
      if (move.amount > kMaxBid) return Breach::bad_bid;
      break;
    case MoveKind::pass:
      if (own.sight() != Sight::nothing && !own.split().has(move.colour)) return Breach::bad_pass;
      break;
    case MoveKind::take: return breach_of_take(table, move);
    case MoveKind::tell:
      if (table.tells_left(move.seat) == 0) return Breach::no_tells;
      break;
  }
  return breach_of_payment(table, move);
}

Breach wrong_colour(const Table& table) {
  return table.led() ? Breach::must_follow : Breach::no_lead;
}

Breach out_of_phase(Phase phase) {
  switch (phase) {
    case Phase::deal: return Breach::deal_due;
    case Phase::pass: return Breach::pass_due;
    case Phase::draft: return Breach::draft_due;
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
    case Breach::not_your_turn: return error_of("not_your_turn");
    case Breach::deal_due: return error_of("deal_due");
    case Breach::bid_due: return error_of("bid_due");
    case Breach::roll_due: return error_of("roll_due");
    case Breach::talk_due: return error_of("talk_due");
    case Breach::play_due: return error_of("play_due");
    case Breach::bad_bid: return error_of("bad_bid");
    case Breach::no_signals: return error_of("no_signals");
    case Breach::trump_not_allowed: return error_of("trump_not_allowed");
    case Breach::reroll_not_allowed: return error_of("reroll_not_allowed");
    case Breach::show_not_allowed: return error_of("show_not_allowed");
    case Breach::no_bananas: return error_of("no_bananas");
    case Breach::banana_limit: return error_of("banana_limit");
    case Breach::not_in_hand: return error_of("not_in_hand");
    case Breach::must_follow: return error_of("must_follow");
    case Breach::no_lead: return error_of("no_lead");
    case Breach::trump_on_colour: return error_of("trump_on_colour");
    case Breach::blind_pose: return error_of("blind_pose");
    case Breach::pose_missing: return error_of("pose_missing");
    case Breach::bad_deal: return error_of("bad_deal");
    case Breach::bad_roll: return error_of("bad_roll");
    case Breach::bad_show: return error_of("bad_show");
    case Breach::pass_due: return error_of("pass_due");
    case Breach::draft_due: return error_of("draft_due");
    case Breach::bad_pass: return error_of("bad_pass");
    case Breach::bad_take: return error_of("bad_take");
    case Breach::must_take: return error_of("must_take");
    case Breach::no_tells: return error_of("no_tells");
    case Breach::bad_tell: return error_of("bad_tell");
    case Breach::turn_not_allowed: return error_of("turn_not_allowed");
    case Breach::bad_turn: return error_of("bad_turn");
    case Breach::blind_turn: return error_of("blind_turn");
    case Breach::one_banana: return error_of("one_banana");
    case Breach::already_trump: return error_of("already_trump");
  }
  return error_of("game_over");
}

}  // namespace sambiki
