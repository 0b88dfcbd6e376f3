#pragma once

#include <atomic>
#include <map>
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
  /// Of the goals that are in force once these tasks are taken. Each is worked out when it is first
  /// needed, so that making a beginner never takes time.
  const GoalSense& sense(const Takers& takers) const;
  /// How the goals look if one place takes these tasks, whatever becomes of the others.
  double prospects(Place place, TaskSet tasks) const;
  Move take(const SeatView& view, Seat seat) const;

  Scenario scenario_;
  mutable std::mutex mutex_;
  mutable std::map<unsigned, GoalSense> senses_;
  mutable std::map<unsigned, double> prospects_;
  mutable std::atomic<std::size_t> bytes_ = 0;
};

}  // namespace sambiki
