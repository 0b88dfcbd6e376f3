#pragma once

#include <array>
#include <atomic>
#include <mutex>
#include <vector>

#include "core/parallel.hpp"
#include "planner/company.hpp"
#include "planner/lookahead.hpp"
#include "planner/trick_search.hpp"
#include "solver/horizon.hpp"

namespace sambiki {

/// How much a plan may work out before its first move, in positions and never in seconds, so that
/// a seed gives the same game on any machine.
struct Budget {
  /// Positions planned over beliefs, each counted once for each of its deals.
  std::size_t planned = 0;
  /// `Solver::work` for valuing what lies past the horizon.
  std::size_t solved = 0;
};

/// What positions are worth when every seat weighs the deals by the shuffle alone, and so reads no
/// meaning into a play beyond what the rules force: level 1 of Off-Belief Learning (Hu et al.,
/// 2021), computed exactly and on demand. Any threads may share it.
class Plan {
 public:
  static constexpr int kBeforeTheRoll = -1;

  Plan(const Scenario& scenario, int spendable, const Budget& budget);

  const SearchRules& rules() const { return rules_; }
  Beliefs& beliefs() const { return beliefs_; }
  int spendable() const { return spendable_; }
  const Lookahead& lookahead(Company company) const {
    return company.people.empty() ? flawless_ : fallible_;
  }

  /// Whether its chances are only guesses, because the scenario is too large to solve.
  bool rough() const { return !rules_.graph.complete() || !horizon_.whole(); }
  /// Whether it even counts every banana to the end.
  bool exact() const { return rules_.graph.complete() && horizon_.exact(); }

  /// The chance from a start with even hands: a quick way to tell the likely ones.
  float glance(Node start) const;

  /// Works out one of `parts` equal parts of what the first move needs.
  void prepare(const Parallel& parallel, std::size_t part = 0, std::size_t parts = 1) const;

  std::size_t bytes() const;

  /// One thread's way into the plan, for a search of the trick of `round`.
  class Reader final : public Future {
   public:
    Reader(const Plan& plan, int round, Company company);

    void fill(const Belief& belief, const Ending& ending, float* values) override;

    /// The chance of winning in each of the position's deals.
    std::vector<float> values(const PublicPosition& position);

   private:
    const float* standard_values(const PublicPosition& position);
    void work_out(const PublicPosition& position, float* values);

    const Plan& plan_;
    int round_;
    int end_;  ///< The first round that it does not search.
    /// How far each value is moved to what it would be with all colours public, since seats that
    /// read the table will know more than the plan has them know.
    float insight_;
    std::array<Arena, kRounds> arenas_;
  };

 private:
  struct Shard {
    std::mutex mutex;
    boost::unordered_flat_map<std::uint64_t, const float*> values;
    Arena memory;
  };

  void fill_past_horizon(const Belief& belief, const Ending& ending, float* values) const;

  SearchRules rules_;
  int spendable_;
  Lookahead flawless_;
  Lookahead fallible_;
  Horizon horizon_;
  mutable Beliefs beliefs_;
  mutable std::array<Shard, 8> shards_;
  mutable std::atomic<std::size_t> value_bytes_ = 0;
};

}  // namespace sambiki
