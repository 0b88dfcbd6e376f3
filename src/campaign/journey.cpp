#include "campaign/journey.hpp"

#include <algorithm>
#include <cstddef>
#include <set>
#include <string>

namespace sambiki {
namespace {

/// Format 1 filed "1-game" under "game" while it stood alone, and under "1-game" beside "2-game".
/// Each takes the key that it was played under, and the bare one goes to the first of its name.
void find_old_keys(const CampaignStanding& standing, std::vector<KnownScenario>& scenarios) {
  std::set<std::string> met;
  for (const KnownScenario& scenario : scenarios) met.insert(scenario.key);
  for (KnownScenario& scenario : scenarios) {
    for (const std::string& key : {file_stem(scenario.file), file_key(scenario.file)}) {
      const bool unclaimed = met.insert(key).second;
      if (unclaimed && standing.has_played(key) && !standing.has_played(scenario.key)) {
        scenario.key = key;
      }
    }
  }
}

}  // namespace

Journey::Journey(const Group& group, const Campaign& campaign, const KeysByFile& vouched)
    : standing_(group.standing(campaign.id)),
      scenarios_(recognise(standing_.scenarios, campaign, vouched)) {
  // Our own files keep their names, and their wins outlast any tuning of their rules.
  const bool may_change = campaign.id != kBuiltinCampaign;
  if (may_change && standing_.scenarios.empty()) find_old_keys(standing_, scenarios_);
  if (may_change) standing_.scenarios = scenarios_;
  scenarios_.resize(campaign.scenarios.size());
  std::erase_if(standing_.scenarios, [&](const KnownScenario& known) {
    return known.gone && !standing_.has_played(known.key);
  });
  for (auto& [mode, run] : standing_.runs) {
    if (run.only_knows_last()) list_passed(run, may_change);
  }
}

/// Such a run has passed all before its last win, but for what was put there and never won.
void Journey::list_passed(CampaignRun& run, bool may_have_changed) const {
  const auto last =
      std::find_if(scenarios_.begin(), scenarios_.end(),
                   [&](const KnownScenario& known) { return known.key == run.cleared; });
  const int end = last != scenarios_.end() ? static_cast<int>(last - scenarios_.begin()) + 1
                                           : std::min(run.cleared_number, size() + 1);
  for (int number = 1; number < end; ++number) {
    if (!may_have_changed || tally(number).wins > 0) run.passed.push_back(scenario(number).key);
  }
  run.passed.push_back(run.cleared);
}

const KnownScenario& Journey::scenario(int number) const {
  return scenarios_.at(static_cast<std::size_t>(number - 1));
}

WinsAndLosses Journey::tally(int number) const {
  return standing_.tally(tally_key(scenario(number).key, scenario(number).edition()));
}

int Journey::stars(int number) const {
  return standing_.stars(tally_key(scenario(number).key, scenario(number).edition()));
}

bool Journey::passed(Mode mode, int number) const {
  const auto run = standing_.runs.find(mode);
  if (run == standing_.runs.end()) return false;
  const std::vector<std::string>& keys = run->second.passed;
  return std::find(keys.begin(), keys.end(), scenario(number).key) != keys.end();
}

int Journey::reached(Mode mode, int number) const {
  ++number;
  while (number <= size() && passed(mode, number)) ++number;
  return number;
}

std::optional<JourneyEnd> end_reached(const Journey& journey, const Campaign& campaign, Mode mode) {
  const std::vector<Chapter>& chapters = campaign.chapters;
  if (journey.finished(mode)) {
    return JourneyEnd{campaign.size(), chapters.empty() ? ChapterArt{} : chapters.back().art};
  }
  int won = journey.reached(mode) - 1;
  if (way_of(mode).loss_restarts) won = std::max(won, journey.standing().run(mode).best_streak);
  std::optional<JourneyEnd> furthest;
  for (std::size_t next = 1; next < chapters.size(); ++next) {
    const JourneyEnd end{chapters[next].starts_at - 1, chapters[next - 1].art};
    if (chapters[next - 1].ending && end.scenario <= won) furthest = end;
  }
  return furthest;
}

}  // namespace sambiki
