#include <optional>
#include <utility>

#include <nlohmann/json.hpp>

#include "campaign/group_json.hpp"
#include "core/try.hpp"
#include "service/groups/group_handlers.hpp"

namespace sambiki {
namespace {

std::optional<Text> unless_empty(const Text& text) {
  return text.empty() ? std::nullopt : std::optional(text);
}

void write_campaign_map(JsonWriter& out, const Campaign& campaign, const Journey& journey) {
  out.begin_object().field("id", campaign.id).field("name", unless_empty(campaign.name));
  write_chapters(out.field("quick", campaign.quick).key("chapters"), campaign);
  out.key("scenarios").begin_array();
  for (const CampaignScenario& entry : campaign.scenarios) {
    const WinsAndLosses tally = journey.tally(entry.number);
    out.begin_object().field("number", entry.number).field("name", entry.scenario.name);
    out.field("house_rules", !entry.scenario.house_rules.empty());
    out.field("wins", tally.wins).field("losses", tally.losses);
    out.field("stars", journey.stars(entry.number)).key("passed").begin_array();
    for (const Mode mode : kModes) {
      if (journey.passed(mode, entry.number)) out.value(mode_word(mode));
    }
    out.end_array().end_object();
  }
  out.end_array().end_object();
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

Error no_own_campaign() { return error_of("empty_campaign.own"); }

Result<Response> add_new_group(const NewGroupCall& call, Save save) {
  save.group.id = call.id;
  SAMBIKI_TRY(call.groups.store().add(save, call.secret_hash));
  JsonWriter out;
  out.begin_object().field("id", call.id).field("secret", call.secret);
  return Response{201, out.field("name", save.group.name).end_object().take()};
}

}  // namespace

Result<Response> group_response(const GroupCall& call, const Result<Group>& group) {
  SAMBIKI_TRY(group);
  const Groups& groups = call.groups;
  const auto campaign = groups.campaign(*group);
  SAMBIKI_TRY(campaign);
  const auto latest = groups.store().games(group->id, group->games + 1, 1);
  SAMBIKI_TRY(latest);

  JsonWriter out(call.request.language());
  out.begin_object();
  const Json saved = group_to_json(*group);
  for (const char* key :
       {"first", "games", "id", "mode", "name", "players", "plays_own", "rolls"}) {
    out.key(key).raw(write_json(saved.at(key)));
  }
  const Journey journey(*group, *campaign);
  write_campaign_map(out.key("campaign"), *campaign, journey);
  write_ways(out.key("ways"));
  out.key("modes").begin_object();
  for (const Mode mode : kModes)
    write_group_summary(out.key(mode_word(mode)), *group, *campaign, journey, mode);
  out.end_object().field("can_undo", !latest->empty() && can_undo(*group, latest->front()));
  out.key("latest").raw(latest->empty() ? "null" : write_json(past_game_to_json(latest->front())));
  return Response{.body = out.end_object().take()};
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
  auto save = read_save(call.request.body);
  SAMBIKI_TRY(save);
  if (save->packed.size() > 0) SAMBIKI_TRY(call.charge(save->packed.stored_bytes()));
  return add_new_group(call, std::move(*save));
}

Result<Response> get_group(const GroupCall& call) { return group_response(call, call.group); }

Result<Response> change_group(const GroupCall& call) {
  const auto body = json_body(call.request);
  SAMBIKI_TRY(body);
  GroupStore& store = call.groups.store();
  return group_response(call, store.update(call.group.id, [&](Group& group) -> Result<void> {
    SAMBIKI_TRY(apply_settings(group, *body));
    const auto files = store.files(group.id);
    SAMBIKI_TRY(files);
    if (group.plays_own && files->empty()) return fail(no_own_campaign());
    return {};
  }));
}

Result<Response> delete_group(const GroupCall& call) {
  SAMBIKI_TRY(call.rooms.forget_games_of(call.group.id));
  SAMBIKI_TRY(call.groups.store().remove(call.group.id));
  return Response{.body = "{}"};
}

Result<Response> export_group(const GroupCall& call) {
  return call.groups.store().export_of(call.group.id).map([](ExportedSave file) {
    return Response{.body = std::move(file.text)};
  });
}

}  // namespace sambiki
