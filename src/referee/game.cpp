#include "referee/game.hpp"

#include <algorithm>
#include <cstdint>

#include "core/overloaded.hpp"

namespace sambiki {

Game::Game(const GameSetup& setup) : table_(setup), roller_(setup.scenario->pose_chances()) {}

MoveSet Game::legal() const {
  const auto seat = table_.to_move();
  return seat ? legal_moves(table_, own_hand(*seat)) : MoveSet{};
}

template <class Kind>
Event Game::enacted(const Kind& event) {
  enact(event);
  return event;
}

template <class Use>
auto Game::with_chance(Rng& rng, Use use) const {
  if (table_.phase() == Phase::deal) return use(Dealt{shuffle(rng)});
  Rolled rolled;
  for (const Seat seat : kSeats) rolled.hands[seat] = roller_.roll(hands_[seat].split(), rng);
  return use(rolled);
}

template <class Use>
auto Game::with_move(const Move& move, Rng& rng, Use use) const {
  const Seat seat = move.seat;
  switch (move.kind) {
    case MoveKind::play: break;
    case MoveKind::reroll: return use(Rerolled{seat, roller_.roll(hands_[seat].split(), rng)});
    case MoveKind::say: return use(Said{seat, move.signal});
    case MoveKind::show: return use(Shown{seat, hands_[seat]});
    case MoveKind::bid: return use(Bid{seat, move.amount});
    case MoveKind::pass: return use(Passed{seat, move.colour});
    case MoveKind::take: return use(Took{seat, move.task});
    case MoveKind::tell:
      return use(Told{seat, move.colour, hands_[seat].split().count(move.colour)});
  }
  const Monkey monkey =
      move.pose ? Monkey{move.colour, *move.pose} : grab(hands_[seat], move.colour, rng);
  return use(Played{seat, {monkey, move.banana}, move.turn});
}

Event Game::draw(Rng& rng) {
  return with_chance(rng, [this](const auto& event) { return this->enacted(event); });
}

Result<Event> Game::make(const Move& move, Rng& rng) {
  if (!legal().contains(move)) {
    const auto broken = breach_of(table_, own_hand(move.seat), move);
    return fail(to_error(broken.value_or(out_of_phase(table_.phase()))));
  }
  return with_move(move, rng, [this](const auto& event) { return this->enacted(event); });
}

[[gnu::flatten]] void Game::finish_at_random(Rng& luck, Rng& choices) {
  const auto happen = [this](const auto& event) { this->enact(event); };
  while (!over()) {
    if (chance_due()) {
      with_chance(luck, happen);
    } else {
      const MoveSet moves = legal();
      with_move(moves[choices.below(moves.size())], choices, happen);
    }
  }
}

Result<void> Game::apply(const Event& event) {
  if (const auto broken = breach(event)) return fail(to_error(*broken));
  std::visit([this](const auto& kind) { this->enact(kind); }, event);
  return {};
}

std::optional<Breach> Game::breach(const Event& event) const {
  if (const auto move = move_of(table_, event)) {
    if (const auto broken = breach_of(table_, own_hand(move->seat), *move)) return broken;
  }
  using Verdict = std::optional<Breach>;
  const auto unless = [](bool fine, Breach broken) { return fine ? Verdict() : broken; };
  const auto same_colours = [this](Seat seat, Hand hand) {
    return hand.split() == hands_[seat].split();
  };
  return std::visit(
      Overloaded{
          [&](const Dealt& dealt) -> Verdict {
            if (table_.phase() != Phase::deal) return out_of_phase(table_.phase());
            Split all;
            for (const Split split : dealt.splits) {
              if (split.size() != kRounds) return Breach::bad_deal;
              all = all + split;
            }
            return unless(all == kAllMonkeys, Breach::bad_deal);
          },
          [&](const Rolled& rolled) -> Verdict {
            if (table_.phase() != Phase::roll) return out_of_phase(table_.phase());
            const auto kept = [&](Seat seat) { return same_colours(seat, rolled.hands[seat]); };
            return unless(std::all_of(kSeats.begin(), kSeats.end(), kept), Breach::bad_roll);
          },
          [&](const Shown& shown) {
            return unless(shown.hand == hands_[shown.seat], Breach::bad_show);
          },
          [&](const Rerolled& rerolled) {
            return unless(same_colours(rerolled.seat, rerolled.hand), Breach::bad_roll);
          },
          [&](const Played& played) {
            return unless(hands_[played.seat].has(played.play.monkey), Breach::not_in_hand);
          },
          [&](const Told& told) {
            return unless(told.count == hands_[told.seat].split().count(told.colour),
                          Breach::bad_tell);
          },
          [](const Passed&) { return Verdict(); },
          [](const Took&) { return Verdict(); },
          [](const Bid&) { return Verdict(); },
          [](const Said&) { return Verdict(); },
      },
      event);
}

void Game::enact(const Dealt& dealt) {
  for (const Seat seat : kSeats) hands_[seat] = Hand::lying(dealt.splits[seat]);
  dealt_ = dealt.splits;
  table_.note_deal();
}

void Game::enact(const Passed& passed) {
  passed_[passed.seat] = passed.colour;
  table_.note_pass();
  if (!table_.swapped()) return;
  for (const Seat seat : kSeats) {
    hands_[seat].remove({passed_[seat], Pose::back});
    hands_[table_.receiver(seat)].add({passed_[seat], Pose::back});
  }
}

void Game::enact(const Took& took) { table_.note_take(took.task); }

void Game::enact(const Bid& bid) { table_.note_bid(bid.amount); }

void Game::enact(const Rolled& rolled) {
  hands_ = rolled.hands;
  rolled_ = true;
  said_ = {};
  table_.note_roll();
}

void Game::enact(const Said& said) {
  said_[said.seat] = said.signal;
  table_.note_say();
}

void Game::enact(const Told& told) {
  tells_[told.seat][table_.tells_made(told.seat)] =
      Tell{static_cast<std::uint8_t>(table_.round()), told.colour,
           static_cast<std::uint8_t>(told.count)};
  table_.note_tell();
}

void Game::enact(const Shown& /*shown*/) { table_.note_show(); }

void Game::enact(const Rerolled& rerolled) {
  hands_[rerolled.seat] = rerolled.hand;
  table_.note_reroll();
}

void Game::enact(const Played& played) {
  hands_[played.seat].remove(played.play.monkey);
  const std::size_t turn = table_.trick().size();
  trick_[turn] = table_.laid(played.play, played.turn);
  if (turn + 1 < kSeatCount) {
    table_.note_play(SeenPlay::of(trick_[turn]), played.turn);
  } else {
    table_.note_trick(trick_, played.turn);
  }
}

SeenHand Game::seen_hand(Seat owner, Sight sight) const {
  if (table_.phase() == Phase::deal) return {};
  return SeenHand::of(hands_[owner], rolled_ ? sight : std::min(sight, Sight::colours));
}

SeenHand Game::own_hand(Seat seat) const {
  return seen_hand(seat, table_.sight_of_roll(seat, seat));
}

void Game::add_pass(SeatView& seen, bool open) const {
  if (!table_.scenario().table.pass || table_.phase() == Phase::deal) return;
  const Table at_deal(table_.scenario(), table_.first(), 0);
  for (const Seat seat : kSeats) {
    if (open || at_deal.sight_of_roll(seen.viewer, seat) != Sight::nothing) {
      seen.dealt[seat] = dealt_[seat];
    }
    if (open ? table_.has_passed(seat) : table_.sees_pass(seen.viewer, seat)) {
      seen.passed[seat] = passed_[seat];
    }
  }
}

SeatView Game::view(Viewer viewer) const {
  SeatView seen{table_, viewer};
  for (const Seat seat : kSeats) {
    seen.hands[seat] = seen_hand(seat, table_.sight(viewer, seat));
    if (said_[seat] && table_.hears(viewer, seat)) seen.heard[seat] = said_[seat];
    for (int made = 0; made < table_.tells_made(seat); ++made) {
      const std::optional<Tell>& tell = tells_[seat][made];
      if (tell && table_.hears(viewer, seat, tell->round)) seen.tells[seat][made] = tell;
    }
  }
  add_pass(seen, false);
  for (std::size_t turn = 0; turn < table_.trick().size(); ++turn) {
    const Seat seat = after(table_.leader(), static_cast<int>(turn));
    const Monkey monkey = trick_[turn].monkey;
    const Turn turning = table_.turn_of(table_.round(), seat);
    if (table_.sees_play(viewer, seat)) {
      seen.trick_poses[turn] = {monkey.pose};
    } else if (seen.hands[seat].sight() == Sight::all) {
      // The poses still in hand would give away the one in the box.
      seen.trick_poses[turn] =
          turned(hands_[seat].poses(monkey.colour), turning) | PoseSet{monkey.pose};
      seen.hands[seat] = SeenHand::of(hands_[seat].split());
    } else {
      seen.trick_poses[turn] = turned(PoseSet::all(), turning);
    }
  }
  return seen;
}

SeatView Game::open_view() const {
  SeatView seen{table_, kSpectator, {}, said_};
  seen.tells = tells_;
  add_pass(seen, true);
  for (const Seat seat : kSeats) seen.hands[seat] = seen_hand(seat, Sight::all);
  for (std::size_t turn = 0; turn < table_.trick().size(); ++turn) {
    seen.trick_poses[turn] = {trick_[turn].monkey.pose};
  }
  return seen;
}

Result<Game> replay(const Record& record) {
  Game game(record.setup);
  for (std::size_t position = 0; position < record.events.size(); ++position) {
    if (auto applied = game.apply(record.events[position]); !applied) {
      return fail(at_event(position, std::move(applied.error())));
    }
  }
  return game;
}

std::optional<Move> move_of(const Table& table, const Event& event) {
  using Answer = std::optional<Move>;
  return std::visit(
      Overloaded{
          [](const Dealt&) { return Answer(); },
          [](const Rolled&) { return Answer(); },
          [](const Passed& passed) { return Answer(Move::pass(passed.seat, passed.colour)); },
          [](const Took& took) { return Answer(Move::take(took.seat, took.task)); },
          [](const Told& told) { return Answer(Move::tell(told.seat, told.colour)); },
          [](const Bid& bid) { return Answer(Move::bid(bid.seat, bid.amount)); },
          [](const Said& said) { return Answer(Move::say(said.seat, said.signal)); },
          [](const Shown& shown) { return Answer(Move::show(shown.seat)); },
          [](const Rerolled& rerolled) { return Answer(Move::reroll(rerolled.seat)); },
          [&](const Played& played) {
            const Play play = played.play;
            Move move = table.blind(played.seat)
                            ? Move::play_blind(played.seat, play.monkey.colour, play.trump)
                            : Move::play(played.seat, play.monkey, play.trump);
            move.turn = played.turn;
            return Answer(move);
          },
      },
      event);
}

}  // namespace sambiki
