#include "service/groups/groups.hpp"

#include <algorithm>
#include <iterator>
#include <utility>

#include "core/try.hpp"
#include "notation/spelling.hpp"

namespace sambiki {
namespace {

void write_way(JsonWriter& out, Mode mode) {
  out.begin_object().field("mode", mode_word(mode)).field("continues", continues(mode));
  out.field("picks_scenario", picks_scenario(mode)).field("scores", way_of(mode).scores);
  out.field("loss_restarts", way_of(mode).loss_restarts).end_object();
}

void write_journey_end(JsonWriter& out, const std::optional<JourneyEnd>& end) {
  if (!end) {
    out.value(nullptr);
    return;
  }
  out.begin_object().field("scenario", end->scenario).field("art", keyword(end->art)).end_object();
}

}  // namespace

Result<Group> Groups::open(const std::string& id, const GroupProof& proof) const {
  const auto kept = store_.secret_hash(id);
  SAMBIKI_TRY(kept);
  if (!proof.from_owner && *kept != proof.digest) {
    return fail("bad_secret");
  }
  return store_.group(id);
}

Result<Campaign> Groups::campaign(const Group& group) const {
  if (!group.plays_own) return usual_;
  return store_.files(group.id).and_then(
      [&](std::vector<CampaignFile> files) { return store_.read_own(std::move(files)); });
}

bool Groups::has_files_to_parse(const std::string& id) const {
  const auto group = store_.group(id);
  return group && group->plays_own;
}

Result<void> Groups::parse_files(const std::string& id) const {
  return store_.group(id)
      .and_then([&](const Group& group) { return campaign(group); })
      .map([](const Campaign&) {});
}

Result<NextGame> Groups::next(const std::string& id, Mode mode, std::optional<int> chosen) const {
  const auto group = store_.group(id);
  SAMBIKI_TRY(group);
  return campaign(*group).and_then(
      [&](const Campaign& played) { return next_game(*group, played, mode, chosen); });
}

Result<void> Groups::write_summary(JsonWriter& out, const std::string& id, Mode mode) const {
  const auto group = store_.group(id);
  SAMBIKI_TRY(group);
  return campaign(*group).map([&](const Campaign& played) {
    write_group_summary(out, *group, played, Journey(*group, played), mode);
  });
}

void write_group_summary(JsonWriter& out, const Group& group, const Campaign& campaign,
                         const Journey& journey, Mode mode) {
  const CampaignRun run = journey.standing().run(mode);
  const int reached = continues(mode) ? journey.reached(mode) : campaign.quick;
  const CampaignScenario* next = picks_scenario(mode) ? nullptr : campaign.find(reached);
  const auto only_if = [](bool wanted, int value) {
    return wanted ? std::optional(value) : std::nullopt;
  };
  out.begin_object().field("id", group.id).field("name", group.name).field("mode", mode_word(mode));
  write_way(out.key("way"), mode);
  out.field("number", only_if(next != nullptr, reached));
  out.field("scenario", next != nullptr ? std::optional(next->scenario.name) : std::nullopt);
  out.field("scenarios", campaign.size()).field("finished", journey.finished(mode));
  write_journey_end(out.key("ending"), end_reached(journey, campaign, mode));
  out.field("bananas", run.bananas).field("first", group.first);
  out.field("points", only_if(way_of(mode).scores, run.points));
  out.field("best_points", only_if(way_of(mode).scores, run.best_points));
  out.field("streak", only_if(continues(mode), run.streak));
  out.field("best_streak", only_if(continues(mode), run.best_streak)).end_object();
}

void write_chapter_of(JsonWriter& out, const Campaign& campaign, int scenario) {
  const auto number =
      std::count_if(campaign.chapters.begin(), campaign.chapters.end(),
                    [&](const Chapter& chapter) { return chapter.starts_at <= scenario; });
  if (number == 0) {
    out.value(nullptr);
    return;
  }
  const Chapter& chapter = *std::next(campaign.chapters.begin(), number - 1);
  out.begin_object().field("campaign", campaign.id).field("number", static_cast<int>(number));
  out.field("title", chapter.title);
  out.field("story", chapter.story.empty() ? std::nullopt : std::optional(chapter.story));
  out.field("art", keyword(chapter.art)).field("starts_at", chapter.starts_at).end_object();
}

void write_chapters(JsonWriter& out, const Campaign& campaign) {
  out.begin_array();
  for (const Chapter& chapter : campaign.chapters) {
    write_chapter_of(out, campaign, chapter.starts_at);
  }
  out.end_array();
}

void write_ways(JsonWriter& out) {
  out.begin_array();
  for (const bool continuing : {true, false}) {
    for (const Mode mode : kModes) {
      if (continues(mode) == continuing) write_way(out, mode);
    }
  }
  out.end_array();
}

}  // namespace sambiki
