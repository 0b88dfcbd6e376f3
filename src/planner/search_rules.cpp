#include "planner/search_rules.hpp"

#include <algorithm>
#include <utility>

namespace sambiki {
namespace {

/// In a hand that asked for the trick, how much more likely each pose is than the one below it on
/// the ladder, beside the odds.
constexpr float kLean = 2.4F;
constexpr float kPersonsLean = 1.1F;

ByPose<double> leaning_odds(const Scenario& scenario, double step) {
  Odds odds{scenario.pose_chances()};
  double factor = 1;
  for (const Pose pose : kPoses) {
    odds.weights[pose] *= factor;
    factor *= step;
  }
  return odds.chances();
}

SearchRules::Runs runs_of(const std::array<std::uint8_t, 64>& spelling_at) {
  SearchRules::Runs runs;
  for (std::size_t row = 0; row < runs.at.size(); ++row) {
    std::array<std::uint8_t, kPoseCount> run{};
    for (const Pose first : kPoses) {
      run[index(first)] =
          spelling_at[cube_bit(first, kPoses[row / kPoseCount], kPoses[row % kPoseCount])];
    }
    const auto known = std::find(runs.different.begin(), runs.different.end(), run);
    runs.at[row] = static_cast<std::uint8_t>(known - runs.different.begin());
    if (known == runs.different.end()) runs.different.push_back(run);
  }
  return runs;
}

SearchRules::Spelt spelt_in(const Alphabet& alphabet) {
  SearchRules::Spelt spelt;
  for (int id = 0; id < Outline::kCount; ++id) {
    auto& spelling_at = spelt.spelling_at.emplace_back();
    std::uint8_t at = 0;
    for (const auto& spelling : alphabet.spellings(Outline::of_id(id))) {
      for (int bit = 0; bit < 64; ++bit) {
        if ((spelling.poses >> bit & 1) != 0) spelling_at[bit] = at;
      }
      ++at;
    }
    spelt.runs.push_back(runs_of(spelling_at));
  }
  return spelt;
}

}  // namespace

SearchRules::SearchRules(GoalGraph goal_graph)
    : graph(std::move(goal_graph)),
      misses(graph.scenario().pose_chances()),
      trumps(graph.scenario().bananas.uses.contains(BananaUse::trump)),
      rerolls(graph.scenario().bananas.uses.contains(BananaUse::reroll)),
      turns(graph.scenario().bananas.uses.contains(BananaUse::turn)),
      menus(graph.scenario().table.plays, trumps) {
  const ByPose<double> chances = graph.scenario().pose_chances();
  for (const Pose pose : kPoses) odds[index(pose)] = static_cast<float>(chances[pose]);
  for (const float step : {1 / kLean, 1 / kPersonsLean, kLean, kPersonsLean}) {
    leanings_.emplace_back(leaning_odds(graph.scenario(), step));
  }
  for (int round = 0; round < kRounds; ++round) {
    if (round == 0 || &graph.alphabet(round) != &graph.alphabet(round - 1)) {
      spelt_.push_back(spelt_in(graph.alphabet(round)));
    }
    spelt_at_[round] = spelt_.size() - 1;
  }
}

}  // namespace sambiki
