#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <span>

#include "rules/seen.hpp"

namespace sambiki {

/// What a seat did on its turn in this round's talk.
enum class Talked : std::uint8_t { none, spoke, showed };

/// All that is public in a game, and the order of turns. The referee and every view hold one.
class Table {
 public:
  explicit Table(const GameSetup& setup) : Table(*setup.scenario, setup.first, setup.bananas) {}
  Table(const Scenario& scenario, Seat first, int bananas);

  const Scenario& scenario() const { return *scenario_; }
  const PlayRules& plays() const { return scenario_->table.plays; }
  Seat first() const { return first_; }
  Place place(Seat seat) const { return place_of(seat, first_); }
  Seat seat(Place place) const { return seat_of(place, first_); }
  bool blind(Seat seat) const { return blind_.contains(seat); }
  bool boxes(Seat seat) const { return box_.contains(seat); }

  Phase phase() const { return phase_; }
  /// From 0; `kRounds` when the game is over.
  int round() const { return round_; }
  Seat leader() const { return leader_; }
  /// Nobody while chance is due or the game is over.
  std::optional<Seat> to_move() const {
    const bool waits = phase_ != Phase::deal && phase_ != Phase::roll && phase_ != Phase::over;
    return waits ? std::optional(turn_) : std::nullopt;
  }

  /// The team's pool, and how many of those the scenario still lets it spend.
  int bananas() const { return bananas_; }
  int spendable() const { return spendable_; }
  bool can_pay(BananaUse use) const {
    return spendable_ > 0 && scenario_->bananas.uses.contains(use);
  }
  /// In the trick in progress, or in a later one.
  bool may_yet_see_trump() const;

  std::optional<int> bid(Seat seat) const {
    return bids_[seat] == kNoBid ? std::nullopt : std::optional<int>(bids_[seat]);
  }
  std::span<const Trick> tricks() const { return {tricks_.data(), round_}; }
  int tricks_won(Seat seat) const;
  /// The trick in progress, from the leader on, with boxed poses missing.
  std::span<const SeenPlay> trick() const { return {trick_.data(), trick_size_}; }
  std::optional<Colour> led() const {
    return trick_size_ > 0 ? std::optional(trick_[0].colour) : std::nullopt;
  }
  bool has_played(Seat seat) const { return distance(leader_, seat) < trick_size_; }
  int hand_size(Seat seat) const;
  /// The colours that a seat has played, this trick included.
  Split played(Seat seat) const;
  /// The colours that a seat's plays show it not to hold: in the complete tricks, and in all.
  ColourSet lacked_at_roll(Seat seat) const;
  ColourSet lacks(Seat seat) const;
  Talked talk(Seat seat) const { return talk_[seat]; }
  /// In this round.
  int rerolls(Seat seat) const { return rerolls_[seat]; }

  // Who sees what.

  /// What the scenario lets `viewer` see of each deal and roll of `owner`.
  Sight sight_of_roll(Viewer viewer, Seat owner) const {
    if (viewer != owner && !open_.contains(owner)) {
      return open_colours_.contains(owner) ? Sight::colours : Sight::nothing;
    }
    return sight_of_show(viewer, owner);
  }
  Sight sight_of_show(Viewer viewer, Seat owner) const {
    return blind(owner) && viewer.value_or(owner) == owner ? Sight::colours : Sight::all;
  }
  /// What `viewer` knows of the hand as it now lies, shows included.
  Sight sight(Viewer viewer, Seat owner) const;
  bool hears(Viewer viewer, Seat speaker) const;
  /// Whether `viewer` sees the pose that `owner` plays before the trick is complete.
  bool sees_play(Viewer viewer, Seat owner) const {
    return !boxes(owner) || (viewer == owner && !blind(owner));
  }

  // What happens. The caller has checked that it is legal, and the seat is the one to move.

  void note_deal();
  void note_bid(int amount);
  void note_roll();
  void note_say();
  void note_show();
  void note_reroll();
  /// The first or second monkey of a trick. A boxed pose is not kept.
  void note_play(SeenPlay play);
  /// The third, which brings all three to light.
  void note_trick(const std::array<Play, kSeatCount>& plays);

  friend bool operator==(const Table&, const Table&) = default;

 private:
  static constexpr std::uint8_t kNoBid = 0xFF;

  void spend(bool banana);
  void next_bidder(int from_place);
  void next_talker(int from_turn);

  const Scenario* scenario_;
  std::array<Trick, kRounds> tricks_{};
  std::array<SeenPlay, kSeatCount - 1> trick_{};
  BySeat<std::uint8_t> bids_{{kNoBid, kNoBid, kNoBid}};
  BySeat<Talked> talk_{};
  BySeat<std::uint8_t> rerolls_{};
  SeatSet open_;
  SeatSet open_colours_;
  SeatSet blind_;
  SeatSet box_;
  SeatSet ever_shown_;
  Seat first_;
  Seat leader_;
  Seat turn_;
  Phase phase_ = Phase::deal;
  std::uint8_t round_ = 0;
  std::uint8_t trick_size_ = 0;
  std::uint8_t bananas_;
  std::uint8_t spendable_;
};

}  // namespace sambiki
