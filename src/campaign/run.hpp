#pragma once

#include <string>
#include <vector>

#include "campaign/mode.hpp"
#include "rules/scenario.hpp"

namespace sambiki {

inline constexpr int kStartingPoints = 3;

/// How far a group has come in one of the modes that continue.
struct CampaignRun {
  /// The key and the number of the last scenario won, or empty and 0.
  std::string cleared;
  int cleared_number = 0;

  int bananas = kMaxBananas;
  int points = kStartingPoints;
  int streak = 0;  ///< Wins since the last loss.

  // These two outlast a start over.
  int best_streak = 0;
  int best_points = kStartingPoints;

  /// The keys of the scenarios won, in the order of winning. The run stands at the first scenario
  /// that is not among them, so a campaign may gain, lose or reorder files between games.
  std::vector<std::string> passed = {};
  int fresh_starts = 0;  ///< How often the group chose to start over. No undo reaches past one.

  /// A run saved in format 1, for which `Journey` works out `passed`.
  [[nodiscard]] bool only_knows_last() const { return !cleared.empty() && passed.empty(); }

  bool operator==(const CampaignRun&) const = default;
};

/// A loss costs one. A win gains one, and one more for each banana left.
constexpr int points_for(bool won, int bananas_left) { return won ? 1 + bananas_left : -1; }

/// One banana comes back after each scenario, won or lost.
constexpr int bananas_after(int bananas_left) {
  return bananas_left < kMaxBananas ? bananas_left + 1 : kMaxBananas;
}

/// Scenario 1, with the bananas and points of a new group, and the bests kept.
CampaignRun started_over(const CampaignRun& run);

CampaignRun after_win(CampaignRun run, Mode mode, std::string key, int number, int bananas_left);
CampaignRun after_loss(CampaignRun run, Mode mode, int bananas_left);

}  // namespace sambiki
