#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

#include "core/trick.hpp"

namespace sambiki {

enum class Signal : std::uint8_t { want, avoid, nothing };

inline constexpr int kMaxBid = kRounds;

enum class Phase : std::uint8_t { deal, bid, roll, talk, play, over };

enum class BananaUse : std::uint8_t { trump, reroll, show };

enum class MoveKind : std::uint8_t { play, reroll, say, show, bid };

inline constexpr std::array kMoveKinds{MoveKind::play, MoveKind::reroll, MoveKind::say,
                                       MoveKind::show, MoveKind::bid};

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
  }
  return {"play", Phase::play};
}

/// What a seat decides, before chance fills it in. Fields that its kind does not use stay zero.
struct Move {
  Seat seat{};
  MoveKind kind = MoveKind::play;
  Colour colour{};
  std::optional<Pose> pose;  ///< A blind seat names none.
  bool banana = false;       ///< The monkey is played as a trump.
  Signal signal{};
  std::uint8_t amount = 0;  ///< Of a bid.

  static constexpr Move play(Seat seat, Monkey monkey, bool banana = false) {
    return {seat, MoveKind::play, monkey.colour, monkey.pose, banana};
  }
  static constexpr Move play_blind(Seat seat, Colour colour, bool banana = false) {
    return {seat, MoveKind::play, colour, std::nullopt, banana};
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

  /// What it spends a banana on.
  constexpr std::optional<BananaUse> cost() const {
    return banana ? BananaUse::trump : rule_of(kind).cost;
  }
  constexpr bool costs_banana() const { return cost().has_value(); }

  friend constexpr bool operator==(const Move&, const Move&) = default;
};

/// Some of one seat's moves, one bit each: plays first, and within a kind those that cost nothing.
class MoveSet {
 public:
  // Where each kind of move starts among the bits.
  static constexpr int kPlays = 0;
  static constexpr int kTrumps = kPlays + kKindCount;
  static constexpr int kBlindPlays = kTrumps + kKindCount;
  static constexpr int kBlindTrumps = kBlindPlays + kColourCount;
  static constexpr int kReroll = kBlindTrumps + kColourCount;
  static constexpr int kSignals = kReroll + 1;
  static constexpr int kShow = kSignals + 3;
  static constexpr int kBids = kShow + 1;
  static constexpr int kEnd = kBids + kMaxBid + 1;

  class Iterator {
   public:
    constexpr Iterator(Seat seat, std::uint64_t bits) : seat_(seat), bits_(bits) {}
    Move operator*() const { return move_at(seat_, std::countr_zero(bits_)); }
    constexpr Iterator& operator++() {
      bits_ &= bits_ - 1;
      return *this;
    }
    friend constexpr bool operator==(Iterator, Iterator) = default;

   private:
    Seat seat_;
    std::uint64_t bits_;
  };

  constexpr MoveSet() = default;
  constexpr MoveSet(Seat seat, std::uint64_t bits) : bits_(bits), seat_(seat) {}

  constexpr bool empty() const { return bits_ == 0; }
  constexpr int size() const { return std::popcount(bits_); }
  constexpr bool contains(const Move& move) const {
    return move.seat == seat_ && (bits_ >> bit_of(move) & 1) != 0;
  }
  constexpr Iterator begin() const { return {seat_, bits_}; }
  constexpr Iterator end() const { return {seat_, 0}; }
  Move operator[](int position) const;
  std::vector<Move> list() const;

  friend constexpr bool operator==(MoveSet, MoveSet) = default;

 private:
  static Move move_at(Seat seat, int bit);
  static constexpr int bit_of(const Move& move) {
    switch (move.kind) {
      case MoveKind::play:
        if (!move.pose) return (move.banana ? kBlindTrumps : kBlindPlays) + index(move.colour);
        return (move.banana ? kTrumps : kPlays) + Monkey{move.colour, *move.pose}.kind();
      case MoveKind::reroll: return kReroll;
      case MoveKind::say: return kSignals + index(move.signal);
      case MoveKind::show: return kShow;
      case MoveKind::bid: return move.amount <= kMaxBid ? kBids + move.amount : kEnd;
    }
    return kEnd;
  }

  std::uint64_t bits_ = 0;
  Seat seat_{};
};

}  // namespace sambiki
