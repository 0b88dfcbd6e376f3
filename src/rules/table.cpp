#include "rules/table.hpp"

namespace sambiki {

Table::Table(const Scenario& scenario, Seat first, int bananas)
    : scenario_(&scenario),
      open_(seats_of(scenario.table.open, first)),
      open_colours_(seats_of(scenario.table.open_colours, first)),
      blind_(seats_of(scenario.table.blind, first)),
      box_(seats_of(scenario.table.box, first)),
      first_(first),
      leader_(first),
      turn_(first),
      bananas_(static_cast<std::uint8_t>(bananas)),
      spendable_(static_cast<std::uint8_t>(scenario.bananas.spendable(bananas))) {}

int Table::tricks_won(Seat seat) const {
  int won = 0;
  for (const Trick& done : tricks()) won += done.winner == seat ? 1 : 0;
  return won;
}

int Table::hand_size(Seat seat) const {
  return phase_ == Phase::deal ? 0 : kRounds - round_ - (has_played(seat) ? 1 : 0);
}

Split Table::played(Seat seat) const {
  Split colours;
  for (const Trick& done : tricks()) colours.add(done.by(seat).monkey.colour);
  if (has_played(seat)) colours.add(trick_[distance(leader_, seat)].colour);
  return colours;
}

ColourSet Table::lacked_at_roll(Seat seat) const {
  ColourSet colours;
  for (const Trick& done : tricks()) {
    const auto followed = seat == done.leader ? std::nullopt : std::optional(done.led());
    colours = colours | plays().ruled_out(done.by(seat).monkey.colour, followed);
  }
  return colours;
}

ColourSet Table::lacks(Seat seat) const {
  if (!has_played(seat)) return lacked_at_roll(seat);
  return lacked_at_roll(seat) | plays().ruled_out(trick_[distance(leader_, seat)].colour,
                                                  seat == leader_ ? std::nullopt : led());
}

bool Table::may_yet_see_trump() const { return can_pay(BananaUse::trump) || trick_.back().trump; }

Sight Table::sight(Viewer viewer, Seat owner) const {
  if (!ever_shown_.contains(owner)) return sight_of_roll(viewer, owner);
  if (talk_[owner] == Talked::showed && rerolls_[owner] == 0) return sight_of_show(viewer, owner);
  // Colours last, so a show tells them for the rest of the game.
  return sight_of_roll(viewer, owner) == Sight::all ? Sight::all : Sight::colours;
}

bool Table::hears(Viewer viewer, Seat speaker) const {
  SeatSet deaf = seats_of(scenario_->table.deaf, first_);
  deaf.erase(speaker);
  return viewer ? !deaf.contains(*viewer) : deaf.empty();
}

void Table::note_deal() { next_bidder(0); }

void Table::note_bid(int amount) {
  bids_[turn_] = static_cast<std::uint8_t>(amount);
  next_bidder(index(place(turn_)) + 1);
}

void Table::note_roll() {
  talk_ = {};
  rerolls_ = {};
  next_talker(0);
}

void Table::note_say() {
  talk_[turn_] = Talked::spoke;
  next_talker(distance(leader_, turn_) + 1);
}

void Table::note_show() {
  spend(true);
  talk_[turn_] = Talked::showed;
  ever_shown_.insert(turn_);
  next_talker(distance(leader_, turn_) + 1);
}

void Table::note_reroll() {
  spend(true);
  ++rerolls_[turn_];
}

void Table::note_play(SeenPlay play) {
  spend(play.trump);
  if (boxes(turn_)) play.pose = std::nullopt;
  trick_[trick_size_++] = play;
  turn_ = after(turn_);
}

void Table::note_trick(const std::array<Play, kSeatCount>& plays) {
  spend(plays.back().trump);
  tricks_[round_] = Trick::decide(leader_, plays, scenario_->table.inverted);
  leader_ = turn_ = tricks_[round_].winner;
  trick_ = {};
  trick_size_ = 0;
  phase_ = ++round_ == kRounds ? Phase::over : Phase::roll;
}

void Table::spend(bool banana) {
  bananas_ -= banana ? 1 : 0;
  spendable_ -= banana ? 1 : 0;
}

void Table::next_bidder(int from_place) {
  const PlaceSet bidders = scenario_->bidders();
  for (int at = from_place; at < kSeatCount; ++at) {
    if (!bidders.contains(kPlaces[at])) continue;
    phase_ = Phase::bid;
    turn_ = seat(kPlaces[at]);
    return;
  }
  phase_ = Phase::roll;
  turn_ = leader_;
}

void Table::next_talker(int from_turn) {
  if (scenario_->table.signals || can_pay(BananaUse::show)) {
    for (int at = from_turn; at < kSeatCount; ++at) {
      turn_ = after(leader_, at);
      phase_ = Phase::talk;
      if (!scenario_->table.mute.contains(place(turn_))) return;
    }
  }
  phase_ = Phase::play;
  turn_ = leader_;
}

}  // namespace sambiki
