#include "coach/review.hpp"

#include <algorithm>
#include <tuple>
#include <utility>

#include "coach/reason_words.hpp"
#include "core/try.hpp"
#include "referee/game.hpp"
#include "words/phrase.hpp"

namespace sambiki {
namespace {

/// A choice matters if its best and worst moves are this far apart, and a find must gain as much.
constexpr double kLeastStake = 0.03;

Text verdict_text(const Table& table, const Verdict& verdict) {
  const Reason& reason = verdict.reason;
  Text whole = reason_text(table, reason, Voice::of_mover);
  if (verdict.cost() == 0) {
    return in_sequence({whole, verdict.read ? phrase("coach:reads_table") : Text{}});
  }
  // Two figures that round alike would show no fault.
  if (percentage(verdict.made.chance) == percentage(verdict.best.chance)) return whole;
  return in_sequence({phrase("coach:mistake", {{"made", percentage(verdict.made.chance)},
                                               {"best", percentage(verdict.best.chance)}}),
                      reason.claim == Fact::figures ? deed_text(reason) : whole});
}

/// Builds a review step by step, so that its changes always add up.
class Ledger {
 public:
  explicit Ledger(Review& review) : review_(review), chance_(review.start) {}

  /// What nobody chose, since `event`, has brought the team to `chance`.
  void note_luck(std::size_t event, int round, double chance) {
    const double change = chance - chance_;
    if (change == 0) return;
    review_.steps.push_back({Cause::luck, event, round, chance, change});
    review_.luck += change;
    chance_ = chance;
  }

  /// Takes moves of one round, of which only the last may have a cost. Each seat sees a different
  /// part of the truth, so their estimates seesaw. The last has seen most, and speaks for all.
  void note_moves(std::vector<ReviewStep> moves) {
    if (moves.empty()) return;
    const double cost = moves.back().cost();
    const double made = moves.back().chance;
    note_luck(moves.front().event - 1, moves.front().round, made + cost);
    for (ReviewStep& step : moves) {
      step.chance = chance_;
      review_.steps.push_back(std::move(step));
    }
    review_.steps.back().chance = chance_ = made;
    review_.steps.back().change -= cost;
    review_.moves -= cost;
  }

 private:
  Review& review_;
  double chance_;
};

void keep_better(std::optional<Find>& kept, const Find& find) {
  if (!kept || find.gain > kept->gain) kept = find;
}

/// Each move keeps a share of the chance that its player had. The shares multiply, so unlike a sum
/// of points, what they come to never passes the start.
void give_credit(Review& review) {
  double kept = 1;
  double kept_by_newcomer = 1;
  BySeat<double> staked{};
  BySeat<double> lost{};
  for (const ReviewStep& step : review.steps) {
    if (!step.verdict || step.verdict->best.chance <= 0) continue;
    const Verdict& verdict = *step.verdict;
    const double best = verdict.best.chance;
    const double shortfall = best - verdict.obvious.chance;
    kept *= 1 - verdict.cost() / best;
    kept_by_newcomer *= shortfall < kLeastGap ? 1 : 1 - shortfall / best;

    const double stake = best - verdict.worst;
    const double gain = verdict.made.chance - verdict.obvious.chance;
    const bool sound = verdict.cost() < kLeastMistake;
    if (sound && stake < kLeastStake) continue;
    const Seat seat = verdict.made.move.seat;
    Credit& credit = review.credit[seat];
    staked[seat] += stake;
    lost[seat] += sound ? 0 : verdict.cost();
    credit.accuracy = 1 - lost[seat] / staked[seat];
    ++credit.choices;
    credit.sound += sound ? 1 : 0;
    if (verdict.cost() > 0 || gain < kLeastStake) continue;
    const Find find{step.event,           step.round, verdict.made.move,
                    verdict.obvious.move, gain,       step.why};
    keep_better(credit.find, find);
    keep_better(review.best_find, find);
  }
  review.added = review.start * (kept - kept_by_newcomer);
}

}  // namespace

const ReviewStep* Review::costliest() const {
  const auto found = std::max_element(
      steps.begin(), steps.end(),
      [](const ReviewStep& a, const ReviewStep& b) { return a.cost() < b.cost(); });
  return found != steps.end() && found->cost() >= kLeastMistake ? &*found : nullptr;
}

Review review(Coach& coach, const Record& record, SeatSet partners) {
  Review found{coach.opening_chance()};
  Ledger ledger(found);
  Game game(record.setup);
  std::vector<ReviewStep> moves;
  for (std::size_t at = 0; at < record.events.size(); ++at) {
    const int round = game.table().round();
    const auto move = move_of(game.table(), record.events[at]);
    if (move) {
      const Verdict verdict = coach.judge(game.view(move->seat), *move, partners);
      found.rough = found.rough || verdict.rough;
      moves.push_back({Cause::move, at, round, verdict.chance, 0, move, verdict,
                       verdict_text(game.table(), verdict)});
    }
    std::ignore = game.apply(record.events[at]);
    found.decided = decided_chance(game.table());
    if (found.decided || game.table().round() != round || (move && moves.back().cost() > 0)) {
      ledger.note_moves(std::exchange(moves, {}));
    }
    if (found.decided) ledger.note_luck(at, round, *found.decided);
  }
  ledger.note_moves(std::move(moves));
  give_credit(found);
  return found;
}

Result<Review> review(BotCache& bots, const Record& record, SeatSet partners) {
  SAMBIKI_TRY(replay(record));
  Coach coach(bots, record.setup);
  return review(coach, record, partners);
}

Review withholding(Review review, SeatSet seats) {
  if (seats.empty()) return review;
  review.withheld = seats;
  review.luck = review.moves = 0;
  review.added = std::max(review.added, 0.0);
  for (const Seat seat : kSeats) {
    Credit& credit = review.credit[seat];
    if (seats.contains(seat)) credit = {.sound = credit.sound, .find = credit.find};
  }

  const std::vector<ReviewStep> whole = std::exchange(review.steps, {});
  double chance = review.start;
  for (std::size_t at = 0; at < whole.size(); ++at) {
    const ReviewStep& step = whole[at];
    if (step.move) {
      ReviewStep& shown = review.steps.emplace_back(step);
      shown.chance = chance;
      shown.change = 0;
      // A note on each sound move would point at the others, so only the find keeps its own.
      const std::optional<Find>& find = review.credit[step.move->seat].find;
      if (seats.contains(step.move->seat) && !(find && find->event == step.event)) {
        shown.verdict.reset();
        shown.why = {};
      }
    }
    if (at + 1 < whole.size() && whole[at + 1].round == step.round) continue;
    review.steps.push_back(
        {Cause::round, step.event, step.round, step.chance, step.chance - chance});
    chance = step.chance;
  }
  return review;
}

}  // namespace sambiki
