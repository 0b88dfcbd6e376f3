#include "bots/team.hpp"

#include <algorithm>
#include <memory>
#include <utility>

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
  Team(const Scenario& scenario, std::shared_ptr<const Observer> observer, Book book, double price)
      : beginner_(scenario),
        observer_(std::move(observer)),
        book_(std::move(book)),
        price_(price) {}

  Move choose(const SeatView& view, Rng& /*rng*/) const override {
    const MoveSet legal = view.legal();
    if (legal.size() == 1) return legal[0];
    auto agreed = rate_by_book(observer_->plan(), book_, view, price_);
    std::vector<RatedMove> moves = agreed ? std::move(*agreed) : observer_->rate(view, {});
    rank(moves, beginner_, view, price_);
    return moves.front().move;
  }

  std::size_t bytes() const override { return observer_->bytes() + book_.bytes(); }

 private:
  Beginner beginner_;
  std::shared_ptr<const Observer> observer_;
  Book book_;
  double price_;
};

/// Where no book can be written, it plays as one of three partners.
class TeamWithoutBook final : public Bot {
 public:
  TeamWithoutBook(const Scenario& scenario, int bananas, double price)
      : partner_(scenario, bananas, {.banana_price = price}) {}

  Move choose(const SeatView& view, Rng& rng) const override {
    return partner_.choose_among(SeatSet::all(), view, rng);
  }
  std::size_t bytes() const override { return partner_.bytes(); }

 private:
  Partner partner_;
};

/// First the plan that the book starts from, in parts, and then a pass at a time.
class TeamRehearsal final : public Rehearsal {
 public:
  TeamRehearsal(const Scenario& scenario, int bananas, const BotOptions& options)
      : scenario_(scenario),
        price_(banana_price(options)),
        observer_(std::make_shared<const Observer>(scenario, scenario.bananas.spendable(bananas),
                                                   team_budget(options.effort), price_)),
        author_(observer_->plan(), options.effort) {
    if (!BookAuthor::suits(observer_->plan())) {
      bot_ = std::make_shared<TeamWithoutBook>(scenario, bananas, price_);
    }
  }

  double progress() const override {
    const double planned = static_cast<double>(parts_) / kPlanParts;
    return bot_ ? 1 : kPlanShare * planned + (1 - kPlanShare) * author_.progress();
  }

  std::shared_ptr<const Bot> step(const Parallel& parallel) override {
    if (bot_) return bot_;
    if (parts_ < kPlanParts) {
      observer_->plan().prepare(parallel, parts_++, kPlanParts);
      return nullptr;
    }
    author_.write_pass(parallel);
    if (author_.done()) {
      bot_ = std::make_shared<Team>(scenario_, observer_, std::move(author_).finish(), price_);
    }
    return bot_;
  }

 private:
  static constexpr std::size_t kPlanParts = 16;
  static constexpr double kPlanShare = 0.25;

  Scenario scenario_;
  double price_;
  std::shared_ptr<const Observer> observer_;
  BookAuthor author_;
  std::size_t parts_ = 0;
  std::shared_ptr<const Bot> bot_;
};

}  // namespace

std::unique_ptr<Rehearsal> rehearse_team(const Scenario& scenario, int bananas,
                                         const BotOptions& options) {
  return std::make_unique<TeamRehearsal>(scenario, bananas, options);
}

}  // namespace sambiki
