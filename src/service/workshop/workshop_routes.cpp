#include "service/workshop/workshop_routes.hpp"

#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

#include <nlohmann/json.hpp>

#include "campaign/campaign.hpp"
#include "campaign/group.hpp"
#include "core/try.hpp"
#include "lab/figures.hpp"
#include "lab/odds_estimate.hpp"
#include "notation/field.hpp"
#include "notation/scenario.hpp"
#include "present/briefing.hpp"
#include "service/groups/groups.hpp"
#include "service/workshop/measuring_routes.hpp"
#include "solver/contradictions.hpp"

namespace sambiki {
namespace {

Result<Response> check_scenario(const Request& request) {
  const Result<Scenario> scenario = read_scenario(request.body);
  SAMBIKI_TRY(scenario);
  JsonWriter out(request.language());
  write_scenario(out.begin_object().key("scenario"), *scenario);
  write_briefing(out.key("briefing"), *scenario);
  out.key("contradictions").raw(write_json(contradictions(*scenario)));
  out.key("impossible_tasks").raw(write_json(impossible_tasks(*scenario)));
  out.field("toml", scenario_to_toml(*scenario));
  return Response{.body = out.end_object().take()};
}

Response campaign_label(const Campaign& campaign, Language language) {
  JsonWriter out(language);
  out.begin_object().field("id", campaign.id);
  out.field("name", campaign.name.empty() ? std::nullopt : std::optional(campaign.name));
  return {.body = out.end_object().take()};
}

Response chapter_list(const Campaign& campaign, Language language) {
  JsonWriter out(language);
  write_chapters(out, campaign);
  return {.body = out.take()};
}

ByPose<std::uint64_t> read_tally(const Json& body) {
  const Fields fields =
      Field(body, "the body").table(spellings(keywords(Pose{}), synonyms(Pose{})));
  ByPose<std::uint64_t> counts;
  for (const Pose pose : kPoses)
    counts[pose] = fields.need(keyword(pose)).integer(0, kMaxRollCount);
  return counts;
}

Result<Response> estimate_tally(const Request& request) {
  const Result<Json> body = json_body(request);
  SAMBIKI_TRY(body);
  const auto counts = attempt([&] { return read_tally(*body); });
  SAMBIKI_TRY(counts);
  const OddsEstimate estimate = estimate_odds(*counts);
  JsonWriter out;
  out.begin_object().field("rolls", estimate.rolls).field("margin", estimate.margin);
  out.field("good_margin", kGoodOddsMargin).field("rolls_to_go", estimate.rolls_to_go);
  out.field("differs_from_assumed", estimate.differs_from_assumed).key("poses").begin_object();
  for (const Pose pose : kPoses) {
    write_estimate(out.key(keyword(pose)).begin_object(), "chance", estimate.chances[pose]);
    out.field("assumed", Odds{}.chances()[pose]).end_object();
  }
  return Response{.body = out.end_object().end_object().take()};
}

struct ExampleFile {
  std::string_view path;
  std::string_view text;
};

/// Each file is named "KIND-NAME.toml".
Result<Response> example_list(const Request& request) {
  const std::vector<ExampleFile> files = {
#include "example_files.inc"
  };
  JsonWriter out(request.language());
  out.begin_array();
  for (const ExampleFile& file : files) {
    const Result<Scenario> scenario = read_scenario(file.text, file.path);
    SAMBIKI_TRY(scenario);
    out.begin_object().field("kind", file.path.substr(0, file.path.find('-')));
    write_scenario(out.key("scenario"), *scenario);
    write_briefing(out.key("briefing"), *scenario);
    out.end_object();
  }
  return Response{.body = out.end_array().take()};
}

}  // namespace

void add_workshop_routes(Router& router, const ServiceParts& parts, Thinkers& thinkers) {
  // Looking for contradictions is a search, which must hold up neither requests nor bots.
  router.add_deferred(
      "POST", "/api/scenarios/check", [&thinkers](const Request& request, const Reply& reply) {
        return thinkers.questions().answer(Queue::checks, request, check_scenario, reply);
      });
  router.add("GET", "/api/campaign", [&parts](const Request& request) {
    return campaign_label(parts.campaign, request.language());
  });
  router.add("GET", "/api/chapters", [&parts](const Request& request) {
    return chapter_list(parts.campaign, request.language());
  });
  router.add("POST", "/api/odds", estimate_tally);
  router.add_deferred(
      "GET", "/api/examples", [&thinkers](const Request& request, const Reply& reply) {
        return thinkers.questions().answer(Queue::checks, request, example_list, reply);
      });
  add_measuring_routes(router, parts);
}

}  // namespace sambiki
