#include "bots/beginner.hpp"

#include <algorithm>
#include <array>
#include <cmath>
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

/// What the viewer expects `seat` to hold of a colour: its share of those that are out of sight.
CountChances likely_holding(const SeatView& view, Seat seat, Colour colour) {
  CountChances holding{};
  const SeenHand& hand = view.hands[seat];
  if (hand.sight() != Sight::nothing || view.table.lacks(seat).contains(colour)) {
    holding[hand.split().count(colour)] = 1;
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
    return move.pose ? after_play({{move.colour, *move.pose}, move.banana})
                     : after_roll(move.colour, move.banana, 1);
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
    plays_[turn] = play;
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
    if (holding[0] > 0) {
      const Colour other = kColours[(index(led) + 1) % kColourCount];
      sum += holding[0] * finish_with(turn, {{other, Pose::back}});
    }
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
    if (move.kind != MoveKind::play || move.turn != Turn::none) continue;
    const double habit = habits[move.colour];
    const double score = judge.after_move(move) + habit - (move.banana ? kWorthABanana : 0);
    if (best.empty() || score > best_score + 1e-9) {
      best.clear();
      best_score = score;
    }
    if (score >= best_score - 1e-9) best.push_back(move);
    if (!move.banana && view.table.can_pay(BananaUse::reroll)) {
      const int choices = move.pose ? view.hands[seat].split().count(move.colour) : 1;
      rolled_again = std::max(rolled_again, judge.after_roll(move.colour, false, choices) + habit);
    }
  }
  if (rolled_again - kWorthABanana > best_score) return Move::reroll(seat);
  return best[rng.below(static_cast<int>(best.size()))];
}

/// Asks for a trick that the goals would rather give to this seat, and the reverse.
Move newcomer_talk(const GoalSense& sense, const SeatView& view, Seat seat) {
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

}  // namespace

const GoalSense& Beginner::sense() const {
  std::call_once(made_, [this] {
    sense_ = std::make_unique<GoalSense>(scenario_);
    bytes_ = sense_->bytes();
  });
  return *sense_;
}

double Beginner::liking(const SeatView& view, const Move& move) const {
  switch (move.kind) {
    case MoveKind::play:
      if (move.turn != Turn::none) break;
      return TrickJudge(sense(), view).after_move(move);
    case MoveKind::pass:
    case MoveKind::take:
    case MoveKind::tell:
    case MoveKind::reroll: break;
    case MoveKind::say:
    case MoveKind::show: return move == newcomer_talk(sense(), view, move.seat) ? 1 : 0;
    case MoveKind::bid: return move == newcomer_bid(sense(), view.table, move.seat) ? 1 : 0;
  }
  return -kUnbounded;
}

Move Beginner::choose(const SeatView& view, Rng& rng) const {
  const MoveSet legal = view.legal();
  if (legal.size() == 1) return legal[0];
  const Seat seat = legal[0].seat;
  switch (view.table.phase()) {
    case Phase::bid: return newcomer_bid(sense(), view.table, seat);
    case Phase::talk: return newcomer_talk(sense(), view, seat);
    case Phase::pass:
    case Phase::draft: return legal[0];
    case Phase::play:
    case Phase::deal:
    case Phase::roll:
    case Phase::over: break;
  }
  return newcomer_play(sense(), view, seat, rng);
}

}  // namespace sambiki
