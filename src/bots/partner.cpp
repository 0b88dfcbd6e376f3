#include "bots/partner.hpp"

#include <algorithm>
#include <utility>

#include "planner/slips.hpp"

namespace sambiki {
namespace {

constexpr std::size_t kMostPlanBytes = std::size_t{96} << 20;

/// Settles ties as the searches expect: for the first of equal passes, tasks and bids, and for
/// silence.
double tie_break(const Move& move, std::size_t position) {
  switch (rule_of(move.kind).phase) {
    case Phase::pass:
    case Phase::draft:
    case Phase::bid: return -kSameChance * static_cast<double>(position);
    case Phase::talk: return move == Move::say(move.seat, Signal::nothing) ? kSameChance : 0;
    case Phase::play:
    case Phase::deal:
    case Phase::roll:
    case Phase::over: break;
  }
  return 0;
}

}  // namespace

Partner::Partner(Scenario scenario, int bananas, const BotOptions& options)
    : scenario_(std::move(scenario)),
      spendable_(scenario_.bananas.spendable(bananas)),
      price_(banana_price(options)),
      beginner_(scenario_) {
  observer();
}

std::shared_ptr<const Observer> Partner::observer() const {
  const std::lock_guard lock(mutex_);
  if (!observer_ || observer_->bytes() > kMostPlanBytes) {
    observer_ = std::make_shared<const Observer>(scenario_, spendable_, kPartnerBudget, price_);
  }
  return observer_;
}

Move Partner::choose_among(SeatSet kin, const SeatView& view, Rng& /*rng*/) const {
  const MoveSet legal = view.legal();
  return legal.size() == 1 ? legal[0] : rate(view, kin).front().move;
}

std::vector<RatedMove> Partner::rate(const SeatView& view, SeatSet kin) const {
  kin.insert(view.legal()[0].seat);
  return ranked(view, {.people = SeatSet::all() - kin, .reads = true});
}

std::vector<RatedMove> Partner::ranked(const SeatView& view, Company company) const {
  std::vector<RatedMove> moves = observer()->rate(view, company);
  rank(moves, beginner_, view, price_);
  return moves;
}

double banana_price(const BotOptions& options) {
  constexpr double kNextToNothing = 0.002;
  return std::max(options.banana_price, kNextToNothing);
}

void rank(std::vector<RatedMove>& moves, const Beginner& beginner, const SeatView& view,
          double price) {
  constexpr double kTrustInBeginner = 1e-4;
  const bool lost = std::all_of(moves.begin(), moves.end(),
                                [](const RatedMove& rated) { return rated.chance <= 0; });
  std::vector<std::pair<double, RatedMove>> scored;
  scored.reserve(moves.size());
  for (const RatedMove& rated : moves) {
    double score = rated.chance + tie_break(rated.move, scored.size());
    if (rated.move.costs_banana()) {
      score -= lost ? 1 : price;
    } else if (lost && view.table.phase() != Phase::talk) {
      score += kTrustInBeginner * beginner.liking(view, rated.move);
    }
    scored.emplace_back(score, rated);
  }
  std::stable_sort(scored.begin(), scored.end(),
                   [](const auto& a, const auto& b) { return a.first > b.first; });
  for (std::size_t at = 0; at < moves.size(); ++at) moves[at] = scored[at].second;
}

}  // namespace sambiki
