#include <utility>

#include <nlohmann/json.hpp>

#include "campaign/group_json.hpp"
#include "core/try.hpp"
#include "notation/scenario.hpp"
#include "service/groups/group_handlers.hpp"

namespace sambiki {
namespace {

Json text_or_null(const Text& text) { return text.empty() ? Json() : text_to_json(text); }

Json campaign_map(const Campaign& campaign, const Journey& journey) {
  Json chapters = Json::array();
  for (const Chapter& chapter : campaign.chapters) {
    chapters.push_back({{"title", text_to_json(chapter.title)},
                        {"story", text_or_null(chapter.story)},
                        {"art", keyword(chapter.art)},
                        {"starts_at", chapter.starts_at}});
  }
  Json scenarios = Json::array();
  for (const CampaignScenario& entry : campaign.scenarios) {
    const WinsAndLosses tally = journey.tally(entry.number);
    Json passed = Json::array();
    for (const Mode mode : kModes) {
      if (journey.passed(mode, entry.number)) passed.push_back(mode_word(mode));
    }
    scenarios.push_back({{"number", entry.number},
                         {"name", text_to_json(entry.scenario.name)},
                         {"wins", tally.wins},
                         {"losses", tally.losses},
                         {"passed", std::move(passed)}});
  }
  return {{"id", campaign.id},
          {"name", text_or_null(campaign.name)},
          {"quick", campaign.quick},
          {"chapters", std::move(chapters)},
          {"scenarios", std::move(scenarios)}};
}

Result<void> apply_settings(Group& group, const Json& body) {
  const auto name = attempt([&] {
    const Fields fields = Field(body, "the body")
                              .table(spellings(Keywords<6>{"name", "players", "mode", "plays_own",
                                                           "first", "rolls"}));
    if (const Field* players = fields.find("players")) group.players = read_players(*players);
    if (const Field* mode = fields.find("mode")) group.mode = mode->word<Mode>();
    if (const Field* own = fields.find("plays_own")) group.plays_own = own->boolean();
    // Null clears these two, where leaving them out keeps them.
    if (body.contains("first")) group.first = read_optional_seat(fields.find("first"));
    if (body.contains("rolls")) group.rolls = read_rolls(fields.find("rolls"));
    const Field* typed = fields.find("name");
    return typed != nullptr ? typed->text() : group.name;
  });
  return name.and_then(valid_name).map([&](std::string tidy) { group.name = std::move(tidy); });
}

Error no_own_campaign() {
  return {"empty_campaign", "the group has no campaign of its own yet; add a scenario first"};
}

Result<Response> add_new_group(const NewGroupCall& call, Save save) {
  save.group.id = call.id;
  SAMBIKI_TRY(call.groups.store().add(save, call.secret_hash));
  return json_response({{"id", call.id}, {"secret", call.secret}, {"name", save.group.name}}, 201);
}

}  // namespace

Result<Response> group_response(const Groups& groups, const Result<Group>& group) {
  SAMBIKI_TRY(group);
  const auto campaign = groups.campaign(*group);
  SAMBIKI_TRY(campaign);
  const auto latest = groups.store().games(group->id, group->games + 1, 1);
  SAMBIKI_TRY(latest);

  Json json = group_to_json(*group);
  json.erase("standings");
  const Journey journey(*group, *campaign);
  json["campaign"] = campaign_map(*campaign, journey);
  json["ways"] = ways_to_json();
  for (const Mode mode : kModes) {
    json["modes"][mode_word(mode)] = group_summary(*group, *campaign, journey, mode);
  }
  json["latest"] = latest->empty() ? Json() : past_game_to_json(latest->front());
  json["can_undo"] = !latest->empty() && can_undo(*group, latest->front());
  return json_response(json);
}

Result<Response> create_group(const NewGroupCall& call) {
  const auto body = json_body(call.request);
  SAMBIKI_TRY(body);
  Save save;
  SAMBIKI_TRY(apply_settings(save.group, *body));
  if (save.group.plays_own) return fail(no_own_campaign());
  return add_new_group(call, std::move(save));
}

Result<Response> import_group(const NewGroupCall& call) {
  return read_save(call.request.body).and_then([&](Save save) {
    return add_new_group(call, std::move(save));
  });
}

Result<Response> get_group(const GroupCall& call) {
  return group_response(call.groups, call.group);
}

Result<Response> change_group(const GroupCall& call) {
  const auto body = json_body(call.request);
  SAMBIKI_TRY(body);
  GroupStore& store = call.groups.store();
  return group_response(call.groups, store.update(call.group.id, [&](Group& group) -> Result<void> {
    SAMBIKI_TRY(apply_settings(group, *body));
    const auto files = store.files(group.id);
    SAMBIKI_TRY(files);
    if (group.plays_own && files->empty()) return fail(no_own_campaign());
    return {};
  }));
}

Result<Response> delete_group(const GroupCall& call) {
  SAMBIKI_TRY(call.groups.store().remove(call.group.id));
  return json_response(Json::object());
}

Result<Response> export_group(const GroupCall& call) {
  return call.groups.store().save_of(call.group.id).map([](const Save& save) {
    return Response{.body = write_save(save)};
  });
}

}  // namespace sambiki
