#include "bots/beginner.hpp"

#include <algorithm>
#include <cmath>
#include <vector>

#include "solver/promise.hpp"

namespace sambiki {
namespace {

/// How much better the goals must look before a banana is worth spending.
constexpr double kWorthABanana = 0.25;

/// Weighs the ways in which the trick in progress can end.
class TrickJudge {
 public:
  explicit TrickJudge(const SeatView& view)
      : view_(view), chances_(view.table.scenario().pose_chances()), promise_(view.table) {}

  /// How the goals look, on average, if the viewer plays `play`.
  double after_play(Play play) {
    mine_ = play;
    return finish(0);
  }

  /// The same for a monkey whose pose is not yet known.
  double after_colour(Colour colour, bool trump) {
    double sum = 0;
    for (const Pose pose : kPoses) sum += chances_[pose] * after_play({{colour, pose}, trump});
    return sum;
  }

  double after_move(const Move& move) {
    return move.pose ? after_play({{move.colour, *move.pose}, move.banana})
                     : after_colour(move.colour, move.banana);
  }

  /// How the goals look if `winner` takes the trick with an ordinary monkey.
  double if_won_by(Seat winner) {
    double best = -kUnbounded;
    for (const Colour colour : kColours) {
      const Play play{{colour, Pose::side}};
      best = std::max(best, promise_.after({{play, play, play}, view_.table.leader(), winner}));
    }
    return best;
  }

 private:
  double finish(int turn) {
    const Table& table = view_.table;
    if (turn == kSeatCount) {
      return promise_.after(Trick::decide(table.leader(), plays_, table.scenario().table.inverted));
    }
    const Seat seat = after(table.leader(), turn);
    if (seat == view_.viewer) {
      plays_[turn] = mine_;
      return finish(turn + 1);
    }
    const bool played = table.has_played(seat);
    const PoseSet poses = played ? view_.trick_poses[turn] : PoseSet::all();
    const Colour colour = played ? table.trick()[turn].colour : likely_colour(seat, turn);
    double sum = 0;
    double weights = 0;
    for (const Pose pose : kPoses) {
      if (!poses.contains(pose)) continue;
      const double weight = chances_[pose] + 1e-9;
      plays_[turn] = {{colour, pose}, played && table.trick()[turn].trump};
      sum += weight * finish(turn + 1);
      weights += weight;
    }
    return sum / weights;
  }

  Colour likely_colour(Seat seat, int turn) const {
    const Colour led = turn == 0 ? mine_.monkey.colour : plays_[0].monkey.colour;
    return view_.table.lacks(seat).contains(led) ? kColours[(index(led) + 1) % kColourCount] : led;
  }

  const SeatView& view_;
  ByPose<double> chances_;
  Promise promise_;
  Play mine_;
  std::array<Play, kSeatCount> plays_{};
};

Move newcomer_play(const SeatView& view, Rng& rng) {
  TrickJudge judge(view);
  std::vector<Move> best;
  double best_score = 0;
  double rolled_again = -kUnbounded;
  for (const Move move : view.legal()) {
    if (move.kind != MoveKind::play) continue;
    const double score = judge.after_move(move) - (move.banana ? kWorthABanana : 0);
    if (best.empty() || score > best_score + 1e-9) {
      best.clear();
      best_score = score;
    }
    if (score >= best_score - 1e-9) best.push_back(move);
    if (!move.banana && view.table.can_pay(BananaUse::reroll)) {
      rolled_again = std::max(rolled_again, judge.after_colour(move.colour, false));
    }
  }
  if (rolled_again - kWorthABanana > best_score) return Move::reroll(best.front().seat);
  return best[rng.below(static_cast<int>(best.size()))];
}

/// Asks for a trick that the goals would rather give to this seat, and the reverse.
Move newcomer_talk(const SeatView& view, Seat seat) {
  if (!view.table.scenario().table.signals) return Move::say(seat, Signal::nothing);
  TrickJudge judge(view);
  const double mine = judge.if_won_by(seat);
  const double theirs = std::max(judge.if_won_by(after(seat)), judge.if_won_by(after(seat, 2)));
  if (std::abs(mine - theirs) < 1e-9) return Move::say(seat, Signal::nothing);
  return Move::say(seat, mine > theirs ? Signal::want : Signal::avoid);
}

/// The bid nearest to a fair share of what the earlier bids have left.
Move newcomer_bid(const Table& table, Seat seat) {
  const auto& goals = table.scenario().goals;
  const Goal& goal = *std::find_if(goals.begin(), goals.end(), [&](const Goal& each) {
    return each.exactly_bid && each.places().contains(table.place(seat));
  });
  const double share = usual_count(goal, table.scenario().pose_chances());
  double left = kSeatCount * share;
  int sharers = kSeatCount;
  if (goal.count == Count::tricks || goal.count == Count::monkeys) {
    for (const Seat other : kSeats) {
      left -= table.bid(other).value_or(0);
      sharers -= table.bid(other) ? 1 : 0;
    }
  }
  return Move::bid(seat, std::clamp(static_cast<int>(std::lround(left / sharers)), 0, kMaxBid));
}

}  // namespace

double Beginner::liking(const SeatView& view, const Move& move) {
  if (move.kind == MoveKind::play) return TrickJudge(view).after_move(move);
  if (move.kind == MoveKind::reroll) return -kUnbounded;
  const bool bids = move.kind == MoveKind::bid;
  return move == (bids ? newcomer_bid(view.table, move.seat) : newcomer_talk(view, move.seat)) ? 1
                                                                                               : 0;
}

Move Beginner::choose(const SeatView& view, Rng& rng) const {
  const Seat seat = view.legal()[0].seat;
  if (view.table.phase() == Phase::bid) return newcomer_bid(view.table, seat);
  if (view.table.phase() == Phase::talk) return newcomer_talk(view, seat);
  return newcomer_play(view, rng);
}

}  // namespace sambiki
