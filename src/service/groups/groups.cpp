#include "service/groups/groups.hpp"

#include <utility>

#include <nlohmann/json.hpp>

#include "campaign/group_json.hpp"
#include "core/try.hpp"
#include "notation/scenario.hpp"

namespace sambiki {

Result<Group> Groups::open(const std::string& id, const GroupProof& proof) const {
  const auto kept = store_.secret_hash(id);
  SAMBIKI_TRY(kept);
  if (!proof.from_owner && *kept != proof.digest) {
    return fail("bad_secret", "that is not this group's secret");
  }
  return store_.group(id);
}

Result<Campaign> Groups::campaign(const Group& group) const {
  if (!group.plays_own) return usual_;
  return store_.files(group.id).and_then([](std::vector<CampaignFile> files) {
    return read_campaign(std::string(kOwnCampaign), std::move(files));
  });
}

Result<NextGame> Groups::next(const std::string& id, Mode mode, std::optional<int> chosen) const {
  const auto group = store_.group(id);
  SAMBIKI_TRY(group);
  return campaign(*group).and_then(
      [&](const Campaign& played) { return next_game(*group, played, mode, chosen); });
}

Result<Json> Groups::summary(const std::string& id, Mode mode) const {
  const auto group = store_.group(id);
  SAMBIKI_TRY(group);
  return campaign(*group).map([&](const Campaign& played) {
    return group_summary(*group, played, Journey(*group, played), mode);
  });
}

Json group_summary(const Group& group, const Campaign& campaign, const Journey& journey,
                   Mode mode) {
  const CampaignRun run = journey.standing().run(mode);
  const int reached = continues(mode) ? journey.reached(mode) : campaign.quick;
  const CampaignScenario* next = picks_scenario(mode) ? nullptr : campaign.find(reached);
  const auto only_if = [](bool wanted, int value) { return wanted ? Json(value) : Json(); };
  return {{"id", group.id},
          {"name", group.name},
          {"mode", mode_word(mode)},
          {"way", way_to_json(mode)},
          {"number", only_if(next != nullptr, reached)},
          {"scenario", next != nullptr ? text_to_json(next->scenario.name) : Json()},
          {"scenarios", campaign.size()},
          {"finished", journey.finished(mode)},
          {"bananas", run.bananas},
          {"first", seat_or_null(group.first)},
          {"points", only_if(way_of(mode).scores, run.points)},
          {"best_points", only_if(way_of(mode).scores, run.best_points)},
          {"streak", only_if(continues(mode), run.streak)},
          {"best_streak", only_if(continues(mode), run.best_streak)}};
}

Json way_to_json(Mode mode) {
  return {{"mode", mode_word(mode)},
          {"continues", continues(mode)},
          {"picks_scenario", picks_scenario(mode)},
          {"loss_restarts", way_of(mode).loss_restarts},
          {"scores", way_of(mode).scores}};
}

Json ways_to_json() {
  Json ways = Json::array();
  for (const bool continuing : {true, false}) {
    for (const Mode mode : kModes) {
      if (continues(mode) == continuing) ways.push_back(way_to_json(mode));
    }
  }
  return ways;
}

}  // namespace sambiki
