#pragma once

#include <map>
#include <memory>
#include <mutex>
#include <string>
#include <vector>

#include "planner/memo.hpp"
#include "planner/prelude.hpp"

namespace sambiki {

/// Reads a game from its start, and rates the moves of the seat that is to make one.
///
/// From what is public alone, it works out how each seat would choose with each hand that it might
/// hold, and weighs the deals by how likely they made what was then chosen. Every seat that does so
/// gets the same weights, so each can count on being read. Any threads may share an observer.
class Observer {
 public:
  /// `price` is what a banana must add to the chance of winning to be spent.
  Observer(const Scenario& scenario, int spendable, const Budget& budget, double price);

  /// Every legal move of a view with its chance of winning.
  std::vector<RatedMove> rate(const SeatView& view, Company company) const;

  /// Whether those chances are guesses, because a search only approximates a goal or a rule.
  bool rough(const Table& table) const;

  /// For the scenario as a whole.
  const Plan& plan() const { return plan_; }
  /// The same, unless the draft is over and has left far less to plan for.
  const Plan& plan(const Table& table) const;

  std::size_t bytes() const;

 private:
  /// What everyone believes before the bids, or at the start of a round.
  struct Reading {
    PublicPosition position;
    Evidence clues;  ///< Of the choices made before.
    std::vector<float> weights{};
    std::vector<float> bid_habits{};
    std::vector<Lanes> habits{};

    Insight insight(float price) const;
    std::size_t bytes() const;
  };
  class Sitting;

  Budget budget_;
  float price_;
  Plan plan_;
  mutable std::mutex mutex_;
  mutable std::map<std::string, std::unique_ptr<const Plan>> drafted_;
  mutable Memo<Prelude> preludes_;
  mutable Memo<Reading> openings_;  ///< Those that many games share.
  mutable Memo<Reading> readings_;
};

}  // namespace sambiki
