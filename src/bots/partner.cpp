#include "bots/partner.hpp"

#include <algorithm>

namespace sambiki {
namespace {

constexpr std::size_t kMostPlanBytes = std::size_t{96} << 20;

}  // namespace

Partner::Partner(Scenario scenario, int bananas, const BotOptions& options)
    : scenario_(std::move(scenario)),
      spendable_(scenario_.bananas.spendable(bananas)),
      price_(banana_price(options)),
      beginner_(scenario_) {
  plan()->prepare(options.parallel);
}

std::shared_ptr<const Plan> Partner::plan() const {
  const std::lock_guard lock(mutex_);
  if (!plan_ || plan_->bytes() > kMostPlanBytes) {
    plan_ = std::make_shared<const Plan>(scenario_, spendable_, kPartnerBudget);
  }
  return plan_;
}

Move Partner::choose(const SeatView& view, Rng& /*rng*/) const {
  const MoveSet legal = view.legal();
  return legal.size() == 1 ? legal[0] : rate(view).front().move;
}

std::vector<RatedMove> Partner::rate(const SeatView& view) const {
  const auto current = plan();
  std::vector<RatedMove> moves = rate_moves(*current, view, price_);
  rank(moves, *current, beginner_, view, price_);
  return moves;
}

double banana_price(const BotOptions& options) {
  constexpr double kNextToNothing = 0.002;
  return std::max(options.banana_price, kNextToNothing);
}

void rank(std::vector<RatedMove>& moves, const Plan& plan, const Beginner& beginner,
          const SeatView& view, double price) {
  const bool partial = !plan.rules().graph.complete() || !searchable(view.table.scenario());
  const bool hopeless = std::all_of(moves.begin(), moves.end(),
                                    [](const RatedMove& rated) { return rated.chance <= 0; });
  const double trust_in_beginner = partial ? 0.02 : (hopeless ? 1e-6 : 0);

  std::vector<std::pair<double, RatedMove>> scored;
  scored.reserve(moves.size());
  for (const RatedMove& rated : moves) {
    double score = rated.chance - (rated.move.costs_banana() ? price : 0);
    if (trust_in_beginner > 0) score += trust_in_beginner * beginner.liking(view, rated.move);
    scored.emplace_back(score, rated);
  }
  std::stable_sort(scored.begin(), scored.end(),
                   [](const auto& a, const auto& b) { return a.first > b.first; });
  for (std::size_t at = 0; at < moves.size(); ++at) moves[at] = scored[at].second;
}

}  // namespace sambiki
