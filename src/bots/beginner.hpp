#pragma once

#include <atomic>
#include <memory>
#include <mutex>
#include <utility>

#include "bots/bot.hpp"
#include "bots/goal_sense.hpp"

namespace sambiki {

/// A sensible newcomer. It thinks about this trick only: it expects those after it to help as
/// far as their rolls allow, and prefers the move that leaves the goals nearest to being met.
/// Between moves that are about as good, it keeps colours that can be followed.
class Beginner final : public Bot {
 public:
  explicit Beginner(Scenario scenario) : scenario_(std::move(scenario)) {}

  Move choose(const SeatView& view, Rng& rng) const override;
  std::size_t bytes() const override { return bytes_; }

  /// How the goals look to it after a legal move: the higher the better.
  double liking(const SeatView& view, const Move& move) const;

 private:
  /// Worked out at the first move, so that making a beginner never takes time.
  const GoalSense& sense() const;

  Scenario scenario_;
  mutable std::once_flag made_;
  mutable std::unique_ptr<GoalSense> sense_;
  mutable std::atomic<std::size_t> bytes_ = 0;
};

}  // namespace sambiki
