#include "bots/beginner.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <optional>
#include <vector>

namespace sambiki {
namespace {

/// How much better the goals must look before a banana is worth spending.
constexpr double kWorthABanana = 0.25;
/// The same for a signal.
constexpr double kWorthAWord = 0.01;

/// How strongly it holds to its habits, for each monkey: a lead can outweigh a small gain to the
/// goals, and a discard only settles a tie.
constexpr double kLeadingHabit = 0.2;
constexpr double kDiscardingHabit = 0.01;

/// The chance that a hand holds 0, 1, 2… monkeys of one colour.
using CountChances = std::array<double, kMonkeysPerColour + 1>;

/// What a seat holds of a colour, if the viewer has heard it tell that.
std::optional<int> told_holding(const SeatView& view, Seat seat, Colour colour) {
  for (const std::optional<Tell>& tell : view.tells[seat]) {
    if (!tell || tell->colour != colour) continue;
    int held = tell->count - view.table.played(seat).count(colour);
    for (const Trick& trick : view.table.tricks().first(tell->round)) {
      held += trick.by(seat).monkey.colour == colour ? 1 : 0;
    }
    return held;
  }
  return std::nullopt;
}

/// What the viewer expects `seat` to hold of a colour: its share of those that are out of sight.
CountChances likely_holding(const SeatView& view, Seat seat, Colour colour) {
  CountChances holding{};
  const SeenHand& hand = view.hands[seat];
  if (hand.sight() != Sight::nothing || view.table.lacks(seat).contains(colour)) {
    holding[hand.split().count(colour)] = 1;
    return holding;
  }
  if (const auto told = told_holding(view, seat, colour)) {
    holding[*told] = 1;
    return holding;
  }
  int unseen = kMonkeysPerColour;
  int places = 0;
  for (const Seat each : kSeats) {
    unseen -= view.table.played(each).count(colour) + view.hands[each].split().count(colour);
    const bool may_hold =
        view.hands[each].sight() == Sight::nothing && !view.table.lacks(each).contains(colour);
    places += may_hold ? view.hands[each].size() : 0;
  }
  // Puts the unseen monkeys, one by one, in the places that are still free.
  holding[0] = 1;
  for (int put = 0; put < std::min(unseen, places); ++put) {
    for (int held = put; held >= 0; --held) {
      const double joins = holding[held] * std::max(0, hand.size() - held) / (places - put);
      holding[held + 1] += joins;
      holding[held] -= joins;
    }
  }
  return holding;
}

/// The average score of the best of `monkeys` rolled monkeys.
double best_of_roll(const ByPose<double>& scores, const ByPose<double>& chances, int monkeys) {
  auto best_first = kPoses;
  std::stable_sort(best_first.begin(), best_first.end(),
                   [&](Pose a, Pose b) { return scores[a] > scores[b]; });
  double sum = 0;
  double worse = 1;      // The chance that one monkey lands in none of the poses so far,
  double all_worse = 1;  // and that all of them do.
  for (const Pose pose : best_first) {
    worse -= chances[pose];
    double still = 1;
    for (int monkey = 0; monkey < monkeys; ++monkey) still *= worse;
    sum += (all_worse - still) * scores[pose];
    all_worse = still;
  }
  return sum;
}

/// Weighs the ways in which the trick in progress can end.
class TrickJudge {
 public:
  TrickJudge(const GoalSense& sense, const SeatView& view)
      : view_(view), chances_(view.table.scenario().pose_chances()), goals_(sense, view.table) {}

  /// How the goals look, on average, if the viewer plays `play`.
  double after_play(Play play) {
    mine_ = play;
    return finish(0);
  }

  /// The same for the best of some monkeys whose poses are not yet known.
  double after_roll(Colour colour, bool trump, int monkeys) {
    ByPose<double> scores;
    for (const Pose pose : kPoses) scores[pose] = after_play({{colour, pose}, trump});
    return best_of_roll(scores, chances_, monkeys);
  }

  double after_move(const Move& move) {
    if (!move.pose) return after_roll(move.colour, move.banana, 1);
    return after_play({{move.colour, turned(*move.pose, move.turn).value()}, move.banana});
  }

  double if_won_by(Seat winner) const {
    return goals_.if_won_at(distance(view_.table.leader(), winner));
  }

  /// The trick goes to the better of the other two.
  double if_lost_by(Seat seat) const {
    return std::max(if_won_by(after(seat)), if_won_by(after(seat, 2)));
  }

 private:
  /// The score once the plays before `turn` are in `plays_`.
  double finish(int turn) {
    const Table& table = view_.table;
    if (turn == kSeatCount) {
      return goals_.after(Trick::decide(table.leader(), plays_, table.inverted()));
    }
    const Seat seat = after(table.leader(), turn);
    if (seat == view_.viewer) return finish_with(turn, mine_);
    return table.has_played(seat) ? finish_played(turn) : finish_awaited(turn, seat);
  }

  double finish_with(int turn, Play play) {
    const auto led = turn > 0 ? std::optional(plays_[0].monkey.colour) : std::nullopt;
    plays_[turn] = view_.table.plays().laid(play, Turn::none, led);
    return finish(turn + 1);
  }

  /// A monkey on the table has one pose, and one in the box may have any.
  double finish_played(int turn) {
    const SeenPlay& seen = view_.table.trick()[turn];
    double sum = 0;
    double weights = 0;
    for (const Pose pose : kPoses) {
      if (!view_.trick_poses[turn].contains(pose)) continue;
      const double weight = chances_[pose] + 1e-9;
      sum += weight * finish_with(turn, {{seen.colour, pose}, seen.trump});
      weights += weight;
    }
    return sum / weights;
  }

  /// A later seat helps as far as its roll allows, and spends no banana.
  double finish_awaited(int turn, Seat seat) {
    const Colour led = plays_[0].monkey.colour;
    const CountChances holding = likely_holding(view_, seat, led);
    double sum = 0;
    if (holding[0] > 0) sum += holding[0] * finish_off_colour(turn, led);
    if (holding[0] >= 1) return sum;

    ByPose<double> scores;
    for (const Pose pose : kPoses) scores[pose] = finish_with(turn, {{led, pose}});
    if (view_.hands[seat].sight() == Sight::all) return pick(seat, led, scores);
    for (int held = 1; held <= kMonkeysPerColour; ++held) {
      if (holding[held] <= 0) continue;
      sum += holding[held] * best_of_roll(scores, chances_, view_.table.blind(seat) ? 1 : held);
    }
    return sum;
  }

  /// The two other colours are much alike, unless one of them is a trump.
  double finish_off_colour(int turn, Colour led) {
    const auto with = [&](int steps) {
      return finish_with(turn, {{kColours[(index(led) + steps) % kColourCount], Pose::back}});
    };
    return view_.table.plays().trump_colour ? std::max(with(1), with(2)) : with(1);
  }

  /// What a seat whose hand is in sight makes of it: the best, or any if it plays blind.
  double pick(Seat seat, Colour colour, const ByPose<double>& scores) const {
    const Hand hand = view_.hands[seat].hand();
    double best = -kUnbounded;
    double sum = 0;
    for (const Pose pose : kPoses) {
      if (hand.has({colour, pose})) best = std::max(best, scores[pose]);
      sum += hand.count({colour, pose}) * scores[pose];
    }
    return view_.table.blind(seat) ? sum / hand.split().count(colour) : best;
  }

  const SeatView& view_;
  ByPose<double> chances_;
  GoalSense::Scores goals_;
  Play mine_;
  std::array<Play, kSeatCount> plays_{};
};

/// Rules of thumb about colours. A seat that cannot follow cannot win, so it leads a colour that is
/// running out, and throws away one that the others can least lead. Once another trick would break
/// a goal, it throws away what they are likeliest to lead instead.
ByColour<double> colour_habits(const SeatView& view, Seat seat, const TrickJudge& judge) {
  const bool leads = view.table.trick().empty();
  const bool sated =
      !leads && judge.if_won_by(seat) < judge.if_lost_by(seat) + GoalSense::kLoss * 0.9;
  ByColour<double> habits;
  for (const Colour colour : kColours) {
    const int mine = view.hands[seat].split().count(colour);
    int theirs = kMonkeysPerColour - mine;
    for (const Seat each : kSeats) theirs -= view.table.played(each).count(colour);
    habits[colour] = leads ? -kLeadingHabit * theirs
                           : kDiscardingHabit * (sated ? theirs - mine : mine - theirs);
  }
  return habits;
}

Move newcomer_play(const GoalSense& sense, const SeatView& view, Seat seat, Rng& rng) {
  TrickJudge judge(sense, view);
  const ByColour<double> habits = colour_habits(view, seat, judge);
  std::vector<Move> best;
  double best_score = 0;
  double rolled_again = -kUnbounded;
  for (const Move move : view.legal()) {
    if (move.kind != MoveKind::play) continue;
    const double habit = habits[move.colour];
    const double score = judge.after_move(move) + habit - (move.costs_banana() ? kWorthABanana : 0);
    if (best.empty() || score > best_score + 1e-9) {
      best.clear();
      best_score = score;
    }
    if (score >= best_score - 1e-9) best.push_back(move);
    if (!move.costs_banana() && view.table.can_pay(BananaUse::reroll)) {
      const int choices = move.pose ? view.hands[seat].split().count(move.colour) : 1;
      rolled_again = std::max(rolled_again, judge.after_roll(move.colour, false, choices) + habit);
    }
  }
  if (rolled_again - kWorthABanana > best_score) return Move::reroll(seat);
  return best[rng.below(static_cast<int>(best.size()))];
}

/// A colour that the seat has run out of, unless the others know that.
std::optional<Colour> news_of(const SeatView& view, Seat seat) {
  if (view.table.tells_left(seat) == 0 || view.table.sight(kSpectator, seat) != Sight::nothing) {
    return std::nullopt;
  }
  for (const Colour colour : kColours) {
    const bool known = view.table.lacks(seat).contains(colour) || told_holding(view, seat, colour);
    if (!view.hands[seat].split().has(colour) && !known) return colour;
  }
  return std::nullopt;
}

/// Tells its news, or asks for a trick that the goals would rather give to it, and the reverse.
Move newcomer_talk(const GoalSense& sense, const SeatView& view, Seat seat) {
  if (const auto colour = news_of(view, seat)) return Move::tell(seat, *colour);
  if (!view.table.signals()) return Move::say(seat, Signal::nothing);
  const TrickJudge judge(sense, view);
  const double mine = judge.if_won_by(seat);
  const double theirs = judge.if_lost_by(seat);
  if (std::abs(mine - theirs) < kWorthAWord) return Move::say(seat, Signal::nothing);
  return Move::say(seat, mine > theirs ? Signal::want : Signal::avoid);
}

Move newcomer_bid(const GoalSense& sense, const Table& table, Seat seat) {
  std::array<double, kMaxBid + 1> scores{};
  Bids made = bids(table);
  for (int amount = 0; amount <= kMaxBid; ++amount) {
    made[table.place(seat)] = amount;
    scores[amount] = sense.after_bids(made);
  }
  return Move::bid(
      seat, static_cast<int>(std::max_element(scores.begin(), scores.end()) - scores.begin()));
}

/// The first of those that score best.
template <class Score>
Move best_move(const MoveSet& moves, Score score) {
  Move best = moves[0];
  double best_score = -kUnbounded;
  for (const Move move : moves) {
    const double scored = score(move);
    if (scored <= best_score + 1e-9) continue;
    best = move;
    best_score = scored;
  }
  return best;
}

/// Gives away a colour whose tricks are better taken by the receiver, or else its longest.
Move newcomer_pass(const GoalSense& sense, const SeatView& view, Seat seat) {
  const Table& table = view.table;
  const GoalSense::Scores goals(sense, table);
  const auto taken_by = [&](Seat winner, Colour colour) {
    std::array<Play, kSeatCount> plays{};
    plays.fill({{colour, table.inverted() ? Pose::side : Pose::standing}});
    plays[distance(table.leader(), winner)].monkey.pose =
        table.inverted() ? Pose::standing : Pose::side;
    return goals.after(Trick::decide(table.leader(), plays, table.inverted()));
  };
  return best_move(view.legal(), [&](const Move& move) {
    return taken_by(table.receiver(seat), move.colour) - taken_by(seat, move.colour) +
           kDiscardingHabit * view.hands[seat].split().count(move.colour);
  });
}

unsigned bits_of(const Takers& takers) {
  unsigned bits = 0;
  for (const TaskSet taken : takers) bits = bits << kMaxTasks | taken.bits();
  return bits;
}

}  // namespace

const GoalSense& Beginner::sense(const Takers& takers) const {
  const std::lock_guard lock(mutex_);
  auto known = senses_.find(bits_of(takers));
  if (known == senses_.end()) {
    known = senses_.emplace(bits_of(takers), scenario_.drafted(takers)).first;
    bytes_ += known->second.bytes();
  }
  return known->second;
}

double Beginner::prospects(Place place, TaskSet tasks) const {
  Takers takers;
  takers[place] = tasks;
  const std::lock_guard lock(mutex_);
  const auto [known, added] = prospects_.try_emplace(bits_of(takers));
  if (added) known->second = GoalSense::first_impression(scenario_.drafted(takers));
  return known->second;
}

/// Takes the task that suits it best beside the others, and of those that suit all alike, the
/// easiest. It leaves a task only to somebody whom it suits better.
Move Beginner::take(const SeatView& view, Seat seat) const {
  constexpr double kEase = 0.01;
  constexpr double kDeclining = -0.02;
  const Table& table = view.table;
  return best_move(view.legal(), [&](const Move& move) -> double {
    if (!move.task) return kDeclining;
    const auto with_task = [&](int steps) {
      const Place place = table.place(after(seat, steps));
      return prospects(place, table.takers()[place] | TaskSet{*move.task});
    };
    const double mine = with_task(0);
    if (mine <= 0) return 2 * GoalSense::kLoss;
    return growth((with_task(1) + with_task(2)) / 2, mine) + kEase * mine;
  });
}

double Beginner::liking(const SeatView& view, const Move& move) const {
  if (move.kind == MoveKind::reroll) return -kUnbounded;
  if (move.kind == MoveKind::play) {
    return TrickJudge(sense(view.table.takers()), view).after_move(move);
  }
  // Only a play leaves anything to chance.
  Rng unused(0);
  return move == choose(view, unused) ? 1 : 0;
}

Move Beginner::choose(const SeatView& view, Rng& rng) const {
  const MoveSet legal = view.legal();
  if (legal.size() == 1) return legal[0];
  const Seat seat = legal[0].seat;
  const Takers& takers = view.table.takers();
  switch (view.table.phase()) {
    case Phase::pass: return newcomer_pass(sense(takers), view, seat);
    case Phase::draft: return take(view, seat);
    case Phase::bid: return newcomer_bid(sense(takers), view.table, seat);
    case Phase::talk: return newcomer_talk(sense(takers), view, seat);
    case Phase::play:
    case Phase::deal:
    case Phase::roll:
    case Phase::over: break;
  }
  return newcomer_play(sense(takers), view, seat, rng);
}

}  // namespace sambiki
