#include "bots/team.hpp"

#include <algorithm>

#include "bots/partner.hpp"
#include "planner/book_author.hpp"

namespace sambiki {
namespace {

Budget team_budget(double effort) {
  const auto scaled = [&](double most, std::size_t least) {
    return std::max(static_cast<std::size_t>(most * effort), least);
  };
  return {scaled(4e6, kPartnerBudget.planned), scaled(8e6, kPartnerBudget.solved)};
}

class Team final : public Bot {
 public:
  Team(const Scenario& scenario, std::shared_ptr<const Plan> plan, Book book, double price)
      : beginner_(scenario), plan_(std::move(plan)), book_(std::move(book)), price_(price) {}

  Move choose(const SeatView& view, Rng& /*rng*/) const override {
    const MoveSet legal = view.legal();
    if (legal.size() == 1) return legal[0];
    auto agreed = searchable(view.table.scenario()) ? rate_by_book(*plan_, book_, view, price_)
                                                    : std::nullopt;
    std::vector<RatedMove> moves = agreed ? std::move(*agreed) : rate_moves(*plan_, view, price_);
    rank(moves, *plan_, beginner_, view, price_);
    return moves.front().move;
  }

  std::size_t bytes() const override { return plan_->bytes() + book_.bytes(); }

 private:
  Beginner beginner_;
  std::shared_ptr<const Plan> plan_;
  Book book_;
  double price_;
};

/// First the plan that the book starts from, in parts, and then a pass at a time.
class TeamRehearsal final : public Rehearsal {
 public:
  TeamRehearsal(const Scenario& scenario, int bananas, const BotOptions& options)
      : scenario_(scenario),
        plan_(std::make_shared<const Plan>(scenario, scenario.bananas.spendable(bananas),
                                           team_budget(options.effort))),
        author_(*plan_, options.effort),
        price_(banana_price(options)) {}

  double progress() const override {
    const double planned = static_cast<double>(parts_) / kPlanParts;
    return bot_ ? 1 : kPlanShare * planned + (1 - kPlanShare) * author_.progress();
  }

  std::shared_ptr<const Bot> step(const Parallel& parallel) override {
    if (parts_ < kPlanParts) {
      plan_->prepare(parallel, parts_++, kPlanParts);
    } else if (!bot_) {
      author_.write_pass(parallel);
      if (author_.done())
        bot_ = std::make_shared<Team>(scenario_, plan_, std::move(author_).finish(), price_);
    }
    return bot_;
  }

 private:
  static constexpr std::size_t kPlanParts = 16;
  static constexpr double kPlanShare = 0.25;

  Scenario scenario_;
  std::shared_ptr<const Plan> plan_;
  BookAuthor author_;
  double price_;
  std::size_t parts_ = 0;
  std::shared_ptr<const Bot> bot_;
};

}  // namespace

std::unique_ptr<Rehearsal> rehearse_team(const Scenario& scenario, int bananas,
                                         const BotOptions& options) {
  return std::make_unique<TeamRehearsal>(scenario, bananas, options);
}

}  // namespace sambiki
