#include "coach/coach.hpp"

#include <algorithm>
#include <utility>

#include "bots/partner.hpp"
#include "coach/reason_words.hpp"
#include "coach/reasoning.hpp"
#include "referee/game.hpp"
#include "rules/forced.hpp"

namespace sambiki {
namespace {

/// A chance that would round to 0% or 100% is let through only if the search found just that, and
/// left nothing out.
double modest(double chance, bool rough) {
  constexpr double kMargin = 0.006;
  constexpr double kRounding = 1e-5;
  if (rough) return kMargin + std::clamp(chance, 0.0, 1.0) * (1 - 2 * kMargin);
  if (chance < kRounding) return 0;
  return chance > 1 - kRounding ? 1 : std::clamp(chance, kMargin, 1 - kMargin);
}

}  // namespace

std::optional<double> decided_chance(const Table& table) {
  if (doomed(table) || outcome(table) == Outcome::lost) return 0;
  return safe(table) ? std::optional(1.0) : std::nullopt;
}

struct Coach::Study {
  Grounds grounds;
  std::vector<RatedMove> options;
  Move obvious;
  bool rough = false;

  /// A sound move is set against `rival`.
  [[nodiscard]] Verdict verdict_on(const Move& move, const Move& rival) const {
    Verdict verdict{rating_of(options, move), options.front(), rating_of(options, obvious)};
    verdict.worst = verdict.chance = verdict.made.chance;
    for (const RatedMove& option : options) {
      if (!option.move.costs_banana()) verdict.worst = std::min(verdict.worst, option.chance);
    }
    verdict.reason = verdict.cost() > 0 ? contrast(grounds, verdict.best, verdict.made)
                                        : reason_for(grounds, options, verdict.made, rival);
    verdict.rough = rough;
    return verdict;
  }
};

Coach::Coach(BotCache& bots, const GameSetup& setup, double banana_price)
    : setup_(setup),
      partner_(std::static_pointer_cast<const Partner>(
          bots.get(BotKind::partner, setup, {.banana_price = banana_price}))),
      newcomer_(*setup.scenario) {}

std::vector<RatedMove> Coach::rate(const SeatView& view, std::optional<SeatSet> kin) const {
  std::vector<RatedMove> options = kin ? partner_->rate(view, *kin) : partner_->rate(view);
  const auto decided = decided_chance(view.table);
  const bool rough = partner_->rough(view);
  for (RatedMove& option : options) option.chance = decided.value_or(modest(option.chance, rough));
  return options;
}

Coach::Study Coach::study(const SeatView& view, std::optional<SeatSet> kin) {
  Rng rng(1);
  Study found{{view}, rate(view, kin), newcomer_.choose(view, rng)};
  found.rough = partner_->rough(view) && !decided_chance(view.table);
  found.grounds.rate = [this, &view, kin, options = found.options](const SeatView& supposed) {
    return supposed == view ? options : rate(supposed, kin);
  };
  const Phase phase = view.table.phase();
  if (phase != Phase::talk && phase != Phase::play) return found;

  if (!lookout_ || !lookout_->serves(view.table)) lookout_.emplace(view.table);
  Grounds& grounds = found.grounds;
  grounds.lookout = &*lookout_;
  grounds.prospects = lookout_->prospects(view);
  if (!grounds.prospects.winnable()) {
    for (RatedMove& option : found.options) option.chance = 0;
    found.rough = false;
  }
  return found;
}

Hint Coach::hint(const SeatView& view) {
  Study found = study(view);
  const RatedMove best = found.options.front();
  Reason reason = reason_for(found.grounds, found.options, best, found.obvious);
  Text why = in_sequence({reason_text(view.table, reason, Voice::to_mover),
                          found.rough ? phrase("coach:rough_hint") : Text{}});
  return {best.move,         best.chance,   std::move(why), std::move(found.options),
          std::move(reason), found.obvious, found.rough};
}

Verdict Coach::judge(const SeatView& view, const Move& move, SeatSet partners) {
  const Study plain = study(view);
  Verdict verdict = plain.verdict_on(move, plain.obvious);
  if (verdict.cost() == 0 || !partners.contains(move.seat)) return verdict;
  Verdict own = study(view, partners).verdict_on(move, verdict.best.move);
  if (own.cost() > 0) return verdict;
  own.chance = verdict.best.chance;
  own.read = true;
  return own;
}

double Coach::opening_chance() {
  if (opening_) return *opening_;
  constexpr int kOpenings = 64;
  Rng rng(1);
  double sum = 0;
  for (int opening = 0; opening < kOpenings; ++opening) {
    Game game(setup_);
    while (game.chance_due()) game.draw(rng);
    sum += rate(game.view(game.table().to_move())).front().chance;
  }
  return opening_.emplace(sum / kOpenings);
}

}  // namespace sambiki
