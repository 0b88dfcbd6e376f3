#pragma once

#include <optional>
#include <string>
#include <vector>

#include "planner/advice.hpp"
#include "planner/drafting.hpp"
#include "planner/passing.hpp"

namespace sambiki {

/// The draft of a plan's scenario, for a belief from before the first trick.
Drafting drafting_of(const Plan& plan, const Belief& belief, Company company, Seat first);

/// The pass and the draft, as everyone at a table expects them to go.
class Prelude {
 public:
  /// The view may be of any moment from the deal on. The plan must outlive the prelude.
  Prelude(const Plan& plan, const SeatView& view, Company company);

  /// All that a prelude depends on, besides its plan.
  static std::string key(const SeatView& view, Company company);

  /// The seats whose colours everyone knows from the pass to the first roll.
  static SeatSet open_seats(const Table& table);

  /// How likely each deal is at the first roll, before any draft: to all, and to the viewer, who
  /// knows what it gave and got.
  const Evidence& prior() const { return prior_; }
  Evidence own_prior(const SeatView& view) const;

  /// What the draft so far tells.
  Evidence clues(const Table& table) const;

  /// For a view in the pass or in the draft.
  std::vector<RatedMove> rate(const SeatView& view) const;

  std::size_t bytes() const { return 2 * sizeof(Prelude) + (drafting_ ? drafting_->bytes() : 0); }

 private:
  const Plan& plan_;
  bool reads_;
  const Belief& belief_;
  std::optional<Drafting> drafting_;
  std::optional<Passing> passing_;
  Evidence prior_ = Evidence::of_shuffle();
};

}  // namespace sambiki
