#include "rules/table.hpp"

namespace sambiki {

Table::Table(const Scenario& scenario, Seat first, int bananas)
    : scenario_(&scenario),
      first_(first),
      leader_(first),
      turn_(first),
      bananas_(static_cast<std::uint8_t>(bananas)),
      spendable_(static_cast<std::uint8_t>(scenario.bananas.spendable(bananas))) {
  place_traits();
}

TaskSet Table::free_tasks() const {
  TaskSet free = first_tasks(static_cast<int>(scenario_->tasks.size()));
  for (const TaskSet taken : takers_) free = free - taken;
  return free;
}

std::optional<Seat> Table::taker(int task) const {
  for (const Place each : kPlaces) {
    if (takers_[each].contains(task)) return seat(each);
  }
  return std::nullopt;
}

int Table::tricks_won(Seat seat) const {
  int won = 0;
  for (const Trick& done : tricks()) won += done.winner == seat ? 1 : 0;
  return won;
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

bool Table::may_yet_see_trump() const {
  return can_pay(BananaUse::trump) || trick_.back().trump || plays().trump_colour;
}

Sight Table::sight(Viewer viewer, Seat owner) const {
  // Each other hand has been changed by a pass that the viewer did not see.
  if (swapped() && rolls_ == 0) return viewer == owner ? Sight::colours : Sight::nothing;
  if (!colours_out_.contains(owner)) return sight_of_roll(viewer, owner);
  if (talk_[owner] == Talked::showed && rerolls_[owner] == 0) return sight_of_show(viewer, owner);
  // Colours last, so one look tells them for the rest of the game.
  return sight_of_roll(viewer, owner) == Sight::all ? Sight::all : Sight::colours;
}

bool Table::hears(Viewer viewer, Seat speaker, int round) const {
  SeatSet deaf = seats(scenario_->table.deaf, round);
  deaf.erase(speaker);
  return viewer ? !deaf.contains(*viewer) : deaf.empty();
}

void Table::note_deal() {
  phase_ = Phase::pass;
  if (!scenario_->table.pass) next_drafter(first_);
}

void Table::note_pass() {
  ++passes_;
  turn_ = after(turn_);
  if (swapped()) next_drafter(first_);
}

void Table::note_take(std::optional<int> task) {
  if (task) takers_[place(turn_)].insert(*task);
  next_drafter(after(turn_));
}

void Table::note_bid(int amount) {
  bids_[turn_] = static_cast<std::uint8_t>(amount);
  next_bidder(index(place(turn_)) + 1);
}

void Table::note_roll() {
  ++rolls_;
  spendable_at_[round_] = spendable_;
  if (scenario_->table.rotate) place_traits();
  colours_out_ = colours_out_ | open_ | open_colours_;
  talk_ = {};
  rerolls_ = {};
  next_talker(0);
}

void Table::note_say() {
  talk_[turn_] = Talked::spoke;
  next_talker(distance(leader_, turn_) + 1);
}

void Table::note_tell() {
  ++tells_[turn_];
  talk_[turn_] = Talked::told;
  next_talker(distance(leader_, turn_) + 1);
}

void Table::note_show() {
  spend(true);
  talk_[turn_] = Talked::showed;
  colours_out_.insert(turn_);
  next_talker(distance(leader_, turn_) + 1);
}

void Table::note_reroll() {
  spend(true);
  ++rerolls_[turn_];
}

void Table::note_play(SeenPlay play, Turn turn) {
  pay_for(play.colour, play.trump, turn);
  if (boxes(turn_)) play.pose = std::nullopt;
  trick_[trick_size_++] = play;
  turn_ = after(turn_);
}

void Table::note_trick(const std::array<Play, kSeatCount>& plays, Turn last) {
  pay_for(plays.back().monkey.colour, plays.back().trump, last);
  tricks_[round_] = Trick::decide(leader_, plays, inverted(round_));
  leader_ = turn_ = tricks_[round_].winner;
  trick_ = {};
  trick_size_ = 0;
  phase_ = ++round_ == kRounds ? Phase::over : Phase::roll;
}

void Table::place_traits() {
  const TableRules& rules = scenario_->table;
  open_ = seats(rules.open);
  open_colours_ = seats(rules.open_colours);
  blind_ = seats(rules.blind);
  box_ = seats(rules.box);
}

void Table::spend(bool banana) {
  bananas_ -= banana ? 1 : 0;
  spendable_ -= banana ? 1 : 0;
}

void Table::pay_for(Colour colour, bool trump, Turn turn) {
  turns_[round_][turn_] = turn;
  spend(turn != Turn::none || plays().paid_trump(colour, trump));
}

void Table::next_drafter(Seat seat) {
  phase_ = Phase::draft;
  turn_ = seat;
  if (free_tasks().empty()) next_bidder(0);
}

void Table::next_bidder(int from_place) {
  const PlaceSet due = bidders();
  for (int at = from_place; at < kSeatCount; ++at) {
    if (!due.contains(kPlaces[at])) continue;
    phase_ = Phase::bid;
    turn_ = seat(kPlaces[at]);
    return;
  }
  phase_ = Phase::roll;
  turn_ = leader_;
}

void Table::next_talker(int from_turn) {
  const bool all_talk = signals() || can_pay(BananaUse::show);
  if (all_talk || scenario_->table.tells > 0) {
    const SeatSet mute = seats(scenario_->table.mute);
    for (int at = from_turn; at < kSeatCount; ++at) {
      turn_ = after(leader_, at);
      phase_ = Phase::talk;
      if (!mute.contains(turn_) && (all_talk || tells_left(turn_) > 0)) return;
    }
  }
  phase_ = Phase::play;
  turn_ = leader_;
}

}  // namespace sambiki
