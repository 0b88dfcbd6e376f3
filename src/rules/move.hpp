#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

#include "core/trick.hpp"
#include "rules/draft.hpp"

namespace sambiki {

enum class Signal : std::uint8_t { want, avoid, nothing };

inline constexpr int kMaxBid = kRounds;

enum class Phase : std::uint8_t { deal, pass, draft, bid, roll, talk, play, over };

enum class BananaUse : std::uint8_t { trump, reroll, show, turn };

enum class MoveKind : std::uint8_t { play, reroll, say, show, bid, pass, take, tell };

inline constexpr std::array kMoveKinds{MoveKind::play, MoveKind::reroll, MoveKind::say,
                                       MoveKind::show, MoveKind::bid,    MoveKind::pass,
                                       MoveKind::take, MoveKind::tell};

struct MoveRule {
  std::string_view keyword;  ///< In records, moves and options.
  Phase phase{};
  std::optional<BananaUse> cost;  ///< A play's depends on how the monkey is played.
};

constexpr MoveRule rule_of(MoveKind kind) {
  switch (kind) {
    case MoveKind::play: break;
    case MoveKind::reroll: return {"reroll", Phase::play, BananaUse::reroll};
    case MoveKind::say: return {"say", Phase::talk};
    case MoveKind::show: return {"show", Phase::talk, BananaUse::show};
    case MoveKind::bid: return {"bid", Phase::bid};
    case MoveKind::pass: return {"pass", Phase::pass};
    case MoveKind::take: return {"take", Phase::draft};
    case MoveKind::tell: return {"tell", Phase::talk};
  }
  return {"play", Phase::play};
}

/// What a seat decides, before chance fills it in. Fields that its kind does not use stay zero.
struct Move {
  Seat seat{};
  MoveKind kind = MoveKind::play;
  Colour colour{};           ///< Played, passed or told.
  std::optional<Pose> pose;  ///< As it lies in the hand. A blind seat names none.
  bool banana = false;       ///< The monkey is played as a trump.
  Signal signal{};
  std::uint8_t amount = 0;  ///< Of a bid.
  Turn turn = Turn::none;
  std::optional<std::uint8_t> task;  ///< The one taken, if any is.

  static constexpr Move play(Seat seat, Monkey monkey, bool banana = false) {
    return {seat, MoveKind::play, monkey.colour, monkey.pose, banana};
  }
  static constexpr Move play_blind(Seat seat, Colour colour, bool banana = false) {
    return {seat, MoveKind::play, colour, std::nullopt, banana};
  }
  static constexpr Move play_turned(Seat seat, Monkey monkey, Turn turn) {
    return {.seat = seat, .colour = monkey.colour, .pose = monkey.pose, .turn = turn};
  }
  static constexpr Move reroll(Seat seat) { return {seat, MoveKind::reroll}; }
  static constexpr Move show(Seat seat) { return {seat, MoveKind::show}; }
  static constexpr Move say(Seat seat, Signal signal) {
    return {.seat = seat, .kind = MoveKind::say, .signal = signal};
  }
  /// Any amount out of range becomes one that the rules refuse.
  static constexpr Move bid(Seat seat, int amount) {
    const int kept = amount < 0 || amount > kMaxBid ? kMaxBid + 1 : amount;
    return {.seat = seat, .kind = MoveKind::bid, .amount = static_cast<std::uint8_t>(kept)};
  }
  static constexpr Move pass(Seat seat, Colour colour) { return {seat, MoveKind::pass, colour}; }
  static constexpr Move tell(Seat seat, Colour colour) { return {seat, MoveKind::tell, colour}; }
  /// Likewise for a task out of range.
  static constexpr Move take(Seat seat, std::optional<int> task) {
    if (!task) return {seat, MoveKind::take};
    const int kept = *task < 0 || *task > kMaxTasks ? kMaxTasks : *task;
    return {.seat = seat, .kind = MoveKind::take, .task = static_cast<std::uint8_t>(kept)};
  }

  /// What it spends a banana on.
  constexpr std::optional<BananaUse> cost() const {
    if (turn != Turn::none) return BananaUse::turn;
    return banana ? BananaUse::trump : rule_of(kind).cost;
  }
  constexpr bool costs_banana() const { return cost().has_value(); }

  friend constexpr bool operator==(const Move&, const Move&) = default;
};

/// Some of one seat's moves, one bit each: within a kind, first those that cost nothing. The moves
/// of a trick fill one word, and all the others another, since no turn offers both.
class MoveSet {
 public:
  // Where each kind of move starts among the bits.
  static constexpr int kPlays = 0;
  static constexpr int kTrumps = kPlays + kKindCount;
  static constexpr int kTurnsUp = kTrumps + kKindCount;
  static constexpr int kTurnsDown = kTurnsUp + kKindCount;
  static constexpr int kBlindPlays = kTurnsDown + kKindCount;
  static constexpr int kBlindTrumps = kBlindPlays + kColourCount;
  static constexpr int kReroll = kBlindTrumps + kColourCount;

  static constexpr int kSecondWord = 64;
  static constexpr int kSignals = kSecondWord;
  static constexpr int kTells = kSignals + 3;
  static constexpr int kShow = kTells + kColourCount;
  static constexpr int kBids = kShow + 1;
  static constexpr int kPasses = kBids + kMaxBid + 1;
  static constexpr int kTakes = kPasses + kColourCount;
  static constexpr int kTakeNothing = kTakes + kMaxTasks;
  static constexpr int kEnd = kTakeNothing + 1;

  class Iterator {
   public:
    constexpr Iterator(Seat seat, std::uint64_t bits, std::uint8_t first)
        : bits_(bits), seat_(seat), first_(first) {}
    Move operator*() const { return move_at(seat_, first_ + std::countr_zero(bits_)); }
    constexpr Iterator& operator++() {
      bits_ &= bits_ - 1;
      return *this;
    }
    friend constexpr bool operator==(Iterator, Iterator) = default;

   private:
    std::uint64_t bits_;
    Seat seat_;
    std::uint8_t first_;
  };

  constexpr MoveSet() = default;
  /// The lowest of `bits` stands for the move at `first`.
  constexpr MoveSet(Seat seat, std::uint64_t bits, int first = kPlays)
      : bits_(bits), seat_(seat), first_(static_cast<std::uint8_t>(first)) {}

  constexpr bool empty() const { return bits_ == 0; }
  constexpr int size() const { return std::popcount(bits_); }
  constexpr bool contains(const Move& move) const {
    const int bit = bit_of(move) - first_;
    return move.seat == seat_ && bit >= 0 && bit < kSecondWord && (bits_ >> bit & 1) != 0;
  }
  constexpr Iterator begin() const { return {seat_, bits_, first_}; }
  constexpr Iterator end() const { return {seat_, 0, first_}; }
  Move operator[](int position) const;
  std::vector<Move> list() const;

  friend constexpr bool operator==(MoveSet, MoveSet) = default;

 private:
  static Move move_at(Seat seat, int bit);
  static constexpr int bit_of_play(const Move& move) {
    if (move.turn != Turn::none && (move.banana || !move.pose)) return kEnd;
    if (!move.pose) return (move.banana ? kBlindTrumps : kBlindPlays) + index(move.colour);
    const int kind = Monkey{move.colour, *move.pose}.kind();
    if (move.turn == Turn::none) return (move.banana ? kTrumps : kPlays) + kind;
    return (move.turn == Turn::up ? kTurnsUp : kTurnsDown) + kind;
  }
  static constexpr int bit_of(const Move& move) {
    switch (move.kind) {
      case MoveKind::play: return bit_of_play(move);
      case MoveKind::reroll: return kReroll;
      case MoveKind::say: return kSignals + index(move.signal);
      case MoveKind::show: return kShow;
      case MoveKind::bid: return move.amount <= kMaxBid ? kBids + move.amount : kEnd;
      case MoveKind::pass: return kPasses + index(move.colour);
      case MoveKind::take:
        if (!move.task) return kTakeNothing;
        return *move.task < kMaxTasks ? kTakes + *move.task : kEnd;
      case MoveKind::tell: return kTells + index(move.colour);
    }
    return kEnd;
  }

  std::uint64_t bits_ = 0;
  Seat seat_{};
  std::uint8_t first_ = 0;
};

}  // namespace sambiki
