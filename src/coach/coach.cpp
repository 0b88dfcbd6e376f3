#include "coach/coach.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <utility>

#include "bots/partner.hpp"
#include "coach/advice_words.hpp"
#include "core/try.hpp"
#include "referee/game.hpp"
#include "words/names.hpp"

namespace sambiki {
namespace {

/// A move that gave away less is not held up as a mistake: the estimates are no finer.
constexpr double kLeastMistake = 0.01;

std::shared_ptr<const Partner> partner_for(BotCache& bots, const GameSetup& setup, double price) {
  return std::static_pointer_cast<const Partner>(
      bots.get(BotKind::partner, setup, {.banana_price = price}));
}

/// 0 or 1, once the public facts decide the game.
std::optional<double> decided_chance(const Table& table) {
  if (doomed(table) || outcome(table) == Outcome::lost) return 0;
  const auto& goals = table.scenario().goals;
  const auto met = [&](const Goal& goal) { return status(table, goal) == Status::met; };
  return std::all_of(goals.begin(), goals.end(), met) ? std::optional(1.0) : std::nullopt;
}

std::vector<RatedMove> rated_moves(const Partner& partner, const SeatView& view) {
  std::vector<RatedMove> options = partner.rate(view);
  const auto decided = decided_chance(view.table);
  for (RatedMove& option : options) {
    option.chance = decided.value_or(std::clamp(option.chance, 0.0, 1.0));
  }
  return options;
}

/// The first mover's chance, averaged over a fixed sample of deals and rolls.
double opening_chance(const Partner& partner, const GameSetup& setup) {
  constexpr int kOpenings = 64;
  Rng rng(1);
  double sum = 0;
  for (int opening = 0; opening < kOpenings; ++opening) {
    Game game(setup);
    while (game.chance_due()) game.draw(rng);
    sum += rated_moves(partner, game.view(game.table().to_move())).front().chance;
  }
  return sum / kOpenings;
}

/// A move as its player could judge it.
struct Verdict {
  std::size_t event = 0;
  SeatView view;
  RatedMove made;
  RatedMove best;

  /// A banana spent for a trifle may rate above the advice. That is no mistake, and no gain.
  [[nodiscard]] double cost() const {
    const double gap = best.chance - made.chance;
    return gap >= kLeastGap ? gap : 0;
  }
};

Verdict judge_move(const Partner& partner, std::size_t event, const SeatView& view, Move move) {
  const std::vector<RatedMove> options = rated_moves(partner, view);
  const auto made = std::find_if(options.begin(), options.end(),
                                 [&](const RatedMove& rated) { return rated.move == move; });
  return {event, view, *made, options.front()};
}

/// Builds a review step by step, so that its changes always add up.
class Ledger {
 public:
  explicit Ledger(double start) : chance_(start) { review_.start = start; }

  /// What nobody chose, since `event`, has brought the team to `chance`.
  void note_luck(std::size_t event, int round, double chance) {
    const double change = chance - chance_;
    if (change == 0) return;
    review_.steps.push_back({event, round, std::nullopt, chance, change});
    review_.luck += change;
    chance_ = chance;
  }

  /// Takes moves of one round, of which only the last may have a cost. Each seat sees a different
  /// part of the truth, so their estimates seesaw. The last has seen most, and speaks for all.
  void note_moves(const std::vector<Verdict>& verdicts) {
    if (verdicts.empty()) return;
    const Verdict& last = verdicts.back();
    const int round = last.view.table.round();
    const double cost = last.cost();
    note_luck(verdicts.front().event - 1, round, cost > 0 ? last.best.chance : last.made.chance);
    for (const Verdict& verdict : verdicts) {
      review_.steps.push_back({verdict.event, round, verdict.made.move, chance_});
    }
    if (cost == 0) return;

    chance_ = last.made.chance;
    review_.moves -= cost;
    review_.steps.back() = {last.event, round, last.made.move, chance_,
                            -cost,      cost,  last.best.move};
    if (cost >= kLeastMistake && (!review_.costliest || cost > review_.costliest->step.cost)) {
      review_.costliest = {review_.steps.back(), mistake_text(last)};
    }
  }

  Review close(std::optional<double> decided) && {
    review_.summary = opening_text(decided) + verbatim(" ") + causes_text(decided == 0.0);
    return std::move(review_);
  }

 private:
  static Text mistake_text(const Verdict& verdict) {
    const Text chances = phrase("coach:mistake", {{"made", percentage(verdict.made.chance)},
                                                  {"best", percentage(verdict.best.chance)}});
    const auto contrast = contrast_text(verdict.view, verdict.best.move, verdict.made.move);
    return contrast ? chances + verbatim(" ") + *contrast : chances;
  }

  [[nodiscard]] Text opening_text(std::optional<double> decided) const {
    const char* key = !decided        ? "coach:began_and_stands"
                      : *decided == 0 ? "coach:began_and_lost"
                                      : "coach:began_and_won";
    return phrase(key, {{"start", percentage(review_.start)}, {"now", percentage(chance_)}});
  }

  [[nodiscard]] Text causes_text(bool lost) const {
    Text luck = phrase(review_.luck < 0 ? "coach:luck_cost" : "coach:luck_added",
                       {{"points", points_text(review_.luck)}});
    if (std::abs(review_.luck) < kLeastGap) {
      luck = phrase("coach:luck_even");
    }
    const Text moves = -review_.moves < kLeastGap
                           ? phrase("coach:moves_sound")
                           : phrase("coach:moves_cost", {{"points", points_text(review_.moves)}});
    Text causes = capitalised(phrase("coach:causes", {{"luck", luck}, {"moves", moves}}));
    if (!lost || review_.luck > -kLeastGap || review_.luck > 2 * review_.moves) return causes;
    return causes + verbatim(" ") + phrase("coach:bad_luck", {{"round", unluckiest_round() + 1}});
  }

  [[nodiscard]] int unluckiest_round() const {
    std::array<double, kRounds> luck{};
    for (const ReviewStep& step : review_.steps) {
      if (!step.move) luck.at(step.round) += step.change;
    }
    return static_cast<int>(std::min_element(luck.begin(), luck.end()) - luck.begin());
  }

  Review review_;
  double chance_;
};

}  // namespace

Hint hint(BotCache& bots, const GameSetup& setup, const SeatView& view, double banana_price) {
  std::vector<RatedMove> options = rated_moves(*partner_for(bots, setup, banana_price), view);
  Text why = advice_text(view, options);
  const RatedMove best = options.front();
  return {best.move, best.chance, std::move(why), std::move(options)};
}

Result<Review> review(BotCache& bots, const Record& record) {
  SAMBIKI_TRY(replay(record));
  const auto partner = partner_for(bots, record.setup, 0);
  Ledger ledger(opening_chance(*partner, record.setup));
  Game game(record.setup);
  std::optional<double> decided;
  std::vector<Verdict> verdicts;
  for (std::size_t at = 0; at < record.events.size(); ++at) {
    const int round = game.table().round();
    const auto move = move_of(game.table(), record.events[at]);
    if (move) verdicts.push_back(judge_move(*partner, at, game.view(move->seat), *move));
    SAMBIKI_TRY(game.apply(record.events[at]));
    decided = decided_chance(game.table());
    if (decided || game.table().round() != round || (move && verdicts.back().cost() > 0)) {
      ledger.note_moves(std::exchange(verdicts, {}));
    }
    if (decided) ledger.note_luck(at, round, *decided);
  }
  ledger.note_moves(verdicts);
  return std::move(ledger).close(decided);
}

}  // namespace sambiki
