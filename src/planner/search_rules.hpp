#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "planner/lanes.hpp"
#include "planner/menu.hpp"
#include "solver/goal_graph.hpp"
#include "solver/misses.hpp"

namespace sambiki {

/// What searches need of a scenario, worked out once.
class SearchRules {
 public:
  /// An outline's spellings by `Lanes`: the different runs of them over the leader's poses, and
  /// which of those each second and third pose has.
  struct Runs {
    std::vector<std::array<std::uint8_t, kPoseCount>> different;
    std::array<std::uint8_t, std::size_t{kPoseCount} * kPoseCount> at{};
  };

  /// One alphabet, by outline.
  struct Spelt {
    /// For each `cube_bit`, which of the outline's spellings that is.
    std::vector<std::array<std::uint8_t, 64>> spelling_at;
    std::vector<Runs> runs;
  };

  explicit SearchRules(GoalGraph goal_graph);

  const Spelt& spelt(int round) const { return spelt_[spelt_at_[round]]; }

  /// `misses` for a hand whose signal suggests high poses, or low ones. A person's suggests less.
  const Misses<float>& leaning(bool high, bool person) const {
    return leanings_[(high ? 2 : 0) + (person ? 1 : 0)];
  }

  GoalGraph graph;
  Misses<float> misses;
  Lanes odds{};
  bool trumps;
  bool rerolls;
  bool turns;
  Menus menus;

 private:
  std::vector<Misses<float>> leanings_;
  std::vector<Spelt> spelt_;
  std::array<std::size_t, kRounds> spelt_at_{};
};

}  // namespace sambiki
