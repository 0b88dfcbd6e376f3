#include "campaign/run.hpp"

#include <algorithm>
#include <utility>

namespace sambiki {

CampaignRun started_over(const CampaignRun& run) {
  CampaignRun fresh;
  fresh.best_streak = run.best_streak;
  fresh.best_points = run.best_points;
  fresh.fresh_starts = run.fresh_starts;
  return fresh;
}

CampaignRun after_win(CampaignRun run, Mode mode, std::string key, int number, int bananas_left) {
  if (!run.only_knows_last()) run.passed.push_back(key);
  run.cleared = std::move(key);
  run.cleared_number = number;
  run.bananas = bananas_after(bananas_left);
  if (way_of(mode).scores) run.points += points_for(true, bananas_left);
  ++run.streak;
  run.best_streak = std::max(run.best_streak, run.streak);
  run.best_points = std::max(run.best_points, run.points);
  return run;
}

CampaignRun after_loss(CampaignRun run, Mode mode, int bananas_left) {
  if (way_of(mode).loss_restarts) return started_over(run);
  run.bananas = bananas_after(bananas_left);
  if (way_of(mode).scores) run.points += points_for(false, bananas_left);
  run.streak = 0;
  return run;
}

}  // namespace sambiki
