#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "rules/seen.hpp"

namespace sambiki {

/// What a seat did on its turn in this round's talk.
enum class Talked : std::uint8_t { none, spoke, showed, told };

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

  /// Who has one of the scenario's traits now. Those that rotate move at the roll.
  SeatSet seats(PlaceSet trait) const { return seats(trait, rolled_round()); }
  bool blind(Seat seat) const { return blind_.contains(seat); }
  bool boxes(Seat seat) const { return box_.contains(seat); }
  bool inverted(int round) const { return scenario_->table.inverted.contains(round); }
  /// In this round, or in the last once the game is over.
  bool inverted() const { return inverted(round_ < kRounds ? round_ : kRounds - 1); }
  bool signals() const { return scenario_->table.signals.contains(round_); }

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
  /// As it was at the roll of this round, or of an earlier one.
  int spendable_at(int round) const { return spendable_at_[round]; }
  bool can_pay(BananaUse use) const {
    return spendable_ > 0 && scenario_->bananas.uses.contains(use);
  }
  /// In the trick in progress, or in a later one.
  bool may_yet_see_trump() const;

  /// In a scenario with a pass.
  Seat receiver(Seat from) const {
    return after(from, scenario_->table.pass == Direction::right ? 2 : 1);
  }
  Seat giver(Seat to) const { return receiver(receiver(to)); }
  bool has_passed(Seat seat) const { return index(place(seat)) < passes_; }
  /// Whether the passed monkeys have changed hands.
  bool swapped() const { return passes_ == kSeatCount; }

  const Takers& takers() const { return takers_; }
  TaskSet free_tasks() const;
  std::optional<Seat> taker(int task) const;
  /// Whether the seat that is to draft may take nothing.
  bool may_decline() const { return sambiki::may_decline(free_tasks().size(), place(turn_)); }
  /// The scenario's, and then those of the tasks taken so far.
  std::vector<Goal> goals() const { return scenario_->goals_with(takers_); }
  PlaceSet bidders() const { return scenario_->bidders(takers_); }

  std::optional<int> bid(Seat seat) const {
    return bids_[seat] == kNoBid ? std::nullopt : std::optional<int>(bids_[seat]);
  }
  /// Here and in `trick`, monkeys are as they count: turned, and trumps of either kind.
  std::span<const Trick> tricks() const { return {tricks_.data(), round_}; }
  int tricks_won(Seat seat) const;
  /// The trick in progress, from the leader on, with boxed poses missing.
  std::span<const SeenPlay> trick() const { return {trick_.data(), trick_size_}; }
  std::optional<Colour> led() const {
    return trick_size_ > 0 ? std::optional(trick_[0].colour) : std::nullopt;
  }
  bool has_played(Seat seat) const { return distance(leader_, seat) < trick_size_; }
  /// How a seat turned the monkey that it played in a round.
  Turn turn_of(int round, Seat seat) const { return turns_[round][seat]; }
  /// What the next monkey of the trick would count as. In `from_hand`, `trump` means a banana.
  Play laid(Play from_hand, Turn turn) const { return plays().laid(from_hand, turn, led()); }
  /// The colours that a seat has played, this trick included.
  Split played(Seat seat) const;
  /// The colours that a seat's plays show it not to hold: in the complete tricks, and in all.
  ColourSet lacked_at_roll(Seat seat) const;
  ColourSet lacks(Seat seat) const;
  Talked talk(Seat seat) const { return talk_[seat]; }
  int tells_made(Seat seat) const { return tells_[seat]; }
  int tells_left(Seat seat) const { return scenario_->table.tells - tells_[seat]; }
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
  bool hears(Viewer viewer, Seat speaker, int round) const;
  bool hears(Viewer viewer, Seat speaker) const { return hears(viewer, speaker, rolled_round()); }
  /// Whether `viewer` knows by now which colour `from` has picked to pass.
  bool sees_pass(Viewer viewer, Seat from) const {
    return has_passed(from) && (viewer == from || (swapped() && viewer == receiver(from)));
  }
  /// Whether `viewer` sees the pose that `owner` plays before the trick is complete.
  bool sees_play(Viewer viewer, Seat owner) const {
    return !boxes(owner) || (viewer == owner && !blind(owner));
  }

  // What happens. The caller has checked that it is legal, and the seat is the one to move.

  void note_deal();
  void note_pass();
  void note_take(std::optional<int> task);
  void note_bid(int amount);
  void note_roll();
  void note_say();
  void note_tell();
  void note_show();
  void note_reroll();
  /// The first or second monkey of a trick, as it counts. A boxed pose is not kept.
  void note_play(SeenPlay play, Turn turn = Turn::none);
  /// The third, which brings all three to light.
  void note_trick(const std::array<Play, kSeatCount>& plays, Turn last = Turn::none);

  friend bool operator==(const Table&, const Table&) = default;

 private:
  static constexpr std::uint8_t kNoBid = 0xFF;

  int rolled_round() const { return rolls_ > 0 ? rolls_ - 1 : 0; }
  SeatSet seats(PlaceSet trait, int round) const {
    return seats_of(scenario_->table.in_round(trait, round), first_);
  }
  void place_traits();
  void spend(bool banana);
  void pay_for(Colour colour, bool trump, Turn turn);
  void next_drafter(Seat seat);
  void next_bidder(int from_place);
  void next_talker(int from_turn);

  const Scenario* scenario_;
  std::array<Trick, kRounds> tricks_{};
  std::array<SeenPlay, kSeatCount - 1> trick_{};
  BySeat<std::uint8_t> bids_{{kNoBid, kNoBid, kNoBid}};
  BySeat<Talked> talk_{};
  BySeat<std::uint8_t> rerolls_{};
  BySeat<std::uint8_t> tells_{};
  std::array<BySeat<Turn>, kRounds> turns_{};
  std::array<std::uint8_t, kRounds> spendable_at_{};
  Takers takers_{};
  SeatSet open_;
  SeatSet open_colours_;
  SeatSet blind_;
  SeatSet box_;
  SeatSet colours_out_;  ///< Everybody has seen these hands' colours since the first roll.
  Seat first_;
  Seat leader_;
  Seat turn_;
  Phase phase_ = Phase::deal;
  std::uint8_t passes_ = 0;
  std::uint8_t rolls_ = 0;
  std::uint8_t round_ = 0;
  std::uint8_t trick_size_ = 0;
  std::uint8_t bananas_;
  std::uint8_t spendable_;
};

}  // namespace sambiki
