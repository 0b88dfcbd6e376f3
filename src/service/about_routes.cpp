#include "service/about_routes.hpp"

#include <array>
#include <map>
#include <string_view>

#include <nlohmann/json.hpp>

#include "campaign/campaign.hpp"
#include "campaign/save.hpp"
#include "notation/limits.hpp"
#include "notation/scenario.hpp"
#include "present/briefing.hpp"
#include "service/groups/groups.hpp"
#include "service/rooms/hosted_room.hpp"

namespace sambiki {
namespace {

struct ApiFile {
  std::string_view path;
  std::string_view text;
};

constexpr std::array kApiFiles = std::to_array<ApiFile>({
#include "api_description.inc"
#include "scenario_schema.inc"
});

Response scenario_list(const Campaign& campaign, Language language) {
  JsonWriter out(language);
  out.begin_array();
  for (const CampaignScenario& entry : campaign.scenarios) {
    out.begin_object().field("number", entry.number).field("quick", entry.number == campaign.quick);
    out.field("name", entry.scenario.name);
    write_scenario(out.key("scenario"), entry.scenario);
    write_briefing(out.key("briefing"), entry.scenario);
    out.end_object();
  }
  return {.body = out.end_array().take()};
}

Response about_server(const ServiceParts& parts) {
  JsonWriter out;
  out.begin_object().field("public_url", parts.computer->public_url).key("bots").begin_array();
  for (const BotKind kind : kBotKinds) out.value(name_of(kind));
  out.end_array().key("reactions").begin_array();
  for (const std::string_view reaction : kReactions) out.value(reaction);
  write_ways(out.end_array().key("ways"));
  out.key("largest_files").begin_object().field("scenario", kMaxScenarioBytes);
  out.field("record", Router::kUsualBodyLimit).field("group", kMaxSaveBytes).end_object();
  return {.body = out.end_object().take()};
}

}  // namespace

void add_about_routes(Router& router, const ServiceParts& parts) {
  std::map<std::string_view, Response> lists;
  for (const Language language : languages())
    lists[language.tag] = scenario_list(parts.campaign, language);
  router.add("GET", "/api/scenarios",
             [lists](const Request& request) { return lists.at(request.language().tag); });
  router.add("GET", "/api/server", [&parts](const Request&) { return about_server(parts); });
  router.add("GET", "/health",
             [](const Request&) { return Response{.body = R"({"status":"ok"})"}; });
  for (const ApiFile& file : kApiFiles) {
    router.add("GET", "/api/" + std::string(file.path),
               [&file](const Request&) { return Response{.body = std::string(file.text)}; });
  }
}

}  // namespace sambiki
