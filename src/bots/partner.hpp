#pragma once

#include <memory>
#include <mutex>
#include <vector>

#include "bots/beginner.hpp"
#include "planner/observer.hpp"

namespace sambiki {

inline constexpr Budget kPartnerBudget{.planned = 120'000, .solved = 300'000};

/// The bot to sit beside people. It reads the table as an `Observer` does, and takes any seat that
/// is not known to hold its own kind for a person.
class Partner final : public Bot {
 public:
  Partner(Scenario scenario, int bananas, const BotOptions& options);

  Move choose(const SeatView& view, Rng& rng) const override { return choose_among({}, view, rng); }
  Move choose_among(SeatSet kin, const SeatView& view, Rng& rng) const override;
  std::size_t bytes() const override { return observer()->bytes() + beginner_.bytes(); }

  /// Every legal move with its chance of winning, the one that it would choose first.
  std::vector<RatedMove> rate(const SeatView& view, SeatSet kin) const;
  /// The same if nobody slips, and no choice has a hidden meaning: advice that anyone can follow.
  std::vector<RatedMove> rate(const SeatView& view) const { return ranked(view, {}); }

  /// Whether those chances are guesses, because its search only approximates a goal or a rule.
  bool rough(const SeatView& view) const { return observer()->rough(view.table); }

 private:
  /// One that has outgrown its bound is replaced by an empty one, which gives the same answers.
  std::shared_ptr<const Observer> observer() const;
  std::vector<RatedMove> ranked(const SeatView& view, Company company) const;

  Scenario scenario_;
  int spendable_;
  double price_;
  Beginner beginner_;
  mutable std::mutex mutex_;
  mutable std::shared_ptr<const Observer> observer_;
};

/// What a banana must add before any planning bot spends it, even when it has no price.
double banana_price(const BotOptions& options);

/// Sorts moves by their chance less the price of any banana. In a game that is lost it keeps
/// silent, and otherwise does what a beginner would.
void rank(std::vector<RatedMove>& moves, const Beginner& beginner, const SeatView& view,
          double price);

}  // namespace sambiki
