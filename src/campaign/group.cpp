#include "campaign/group.hpp"

#include <algorithm>

#include "notation/text.hpp"

namespace sambiki {

CampaignRun CampaignStanding::run(Mode mode) const {
  const auto found = runs.find(mode);
  return found == runs.end() ? CampaignRun{} : found->second;
}

WinsAndLosses CampaignStanding::tally(std::string_view key) const {
  const auto found = tallies.find(key);
  return found == tallies.end() ? WinsAndLosses{} : found->second;
}

int CampaignStanding::stars(std::string_view key) const {
  if (tally(key).wins == 0) return 0;
  const auto found = more_stars.find(key);
  return found == more_stars.end() ? 1 : found->second;
}

bool CampaignStanding::has_played(const std::string& key) const {
  const auto later = tallies.lower_bound(key + "/");
  return tallies.contains(key) || (later != tallies.end() && later->first.starts_with(key + "/"));
}

bool CampaignStanding::still_has(const std::string& key, const std::string& edition) const {
  return scenarios.empty() ||
         std::any_of(scenarios.begin(), scenarios.end(), [&](const KnownScenario& known) {
           return known.key == key && !known.gone && known.edition() == edition;
         });
}

CampaignStanding Group::standing(std::string_view campaign) const {
  const auto found = standings.find(campaign);
  return found == standings.end() ? CampaignStanding{} : found->second;
}

Result<std::string> valid_name(std::string_view name) {
  return stored_name(tidy_name(name).empty() ? std::string_view() : name);
}

Result<std::string> stored_name(std::string_view name) {
  std::string tidy = trimmed(name);
  if (tidy.empty() || code_points(tidy).size() > kMaxGroupNameLength || !is_utf8(name) ||
      terminal_safe(tidy) != tidy) {
    return fail("bad_name", {{"limit", kMaxGroupNameLength}});
  }
  return tidy;
}

void start_over(Group& group, const std::string& campaign, Mode mode) {
  if (!continues(mode)) return;
  CampaignRun& run = group.standings[campaign].runs[mode];
  run = started_over(run);
  ++run.fresh_starts;
}

}  // namespace sambiki
