#pragma once

#include <memory>
#include <mutex>
#include <vector>

#include "bots/beginner.hpp"
#include "planner/advice.hpp"

namespace sambiki {

inline constexpr Budget kPartnerBudget{.planned = 260'000, .solved = 700'000};

/// The bot to sit beside people: it follows a `Plan`, which assumes no conventions.
class Partner final : public Bot {
 public:
  Partner(Scenario scenario, int bananas, const BotOptions& options);

  Move choose(const SeatView& view, Rng& rng) const override;
  std::size_t bytes() const override { return plan()->bytes(); }

  /// Every legal move with its chance of winning, the one that it would choose first.
  std::vector<RatedMove> rate(const SeatView& view) const;

  /// Whether those chances are guesses, because its search only approximates a goal or a rule.
  bool rough(const SeatView& /*view*/) const { return plan()->rough(); }

  /// The plan in use. One that has outgrown its bound is replaced by an empty one, which gives the
  /// same answers.
  std::shared_ptr<const Plan> plan() const;

 private:
  Scenario scenario_;
  int spendable_;
  double price_;
  Beginner beginner_;
  mutable std::mutex mutex_;
  mutable std::shared_ptr<const Plan> plan_;
};

/// What a banana must add before any planning bot spends it, even when it has no price.
double banana_price(const BotOptions& options);

/// Sorts moves by their chance less the price of any banana. Where `plan` cannot tell moves apart,
/// because the game is decided or it does not follow every rule, a beginner's judgement settles it.
void rank(std::vector<RatedMove>& moves, const Plan& plan, const Beginner& beginner,
          const SeatView& view, double price);

}  // namespace sambiki
