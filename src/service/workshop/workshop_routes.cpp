#include "service/workshop/workshop_routes.hpp"

#include <limits>
#include <memory>
#include <utility>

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
#include "service/workshop/report_desk.hpp"

namespace sambiki {
namespace {

Result<Response> check_scenario(const Request& request) {
  const Result<Scenario> scenario = read_scenario(request.body);
  SAMBIKI_TRY(scenario);
  JsonWriter out(request.language());
  write_scenario(out.begin_object().key("scenario"), *scenario);
  write_briefing(out.key("briefing"), *scenario);
  out.key("contradictions").raw(write_json(contradictions(*scenario)));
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

BotKinds read_bot_kinds(const Field& field) {
  BotKinds bots;
  for (const Field& item : field.items()) {
    const auto bot = bot_named(item.text());
    if (!bot) item.refuse(error_of("unknown_bot.listed"));
    bots.insert(*bot);
  }
  if (bots.empty()) field.refuse(error_of("empty_list.bots"));
  return bots;
}

Study read_study(const Json& body, int most_games) {
  const Fields fields =
      Field(body, "the body")
          .table(spellings(Keywords<6>{"scenario", "against", "bots", "games", "seed", "bananas"}));
  Study study;
  for (const Field* version : {&fields.need("scenario"), fields.find("against")}) {
    if (version == nullptr) continue;
    study.versions.push_back(std::make_shared<Scenario>(read_scenario_field(*version)));
  }
  if (const Field* bots = fields.find("bots")) study.bots = read_bot_kinds(*bots);
  if (const Field* games = fields.find("games")) study.games = games->integer(1, most_games);
  if (const Field* pool = fields.find("bananas")) study.bananas = pool->integer(0, kMaxBananas);
  if (const Field* seed = fields.find("seed")) {
    study.seed = seed->integer(0, std::numeric_limits<int>::max());
  }
  return study;
}

Result<Response> report_response(const Request& request,
                                 const Result<const ReportDesk::Entry*>& found, int status = 200) {
  constexpr Keywords<4> kStates{"running", "complete", "stopped", "failed"};
  SAMBIKI_TRY(found);
  const ReportDesk::Entry& entry = **found;
  JsonWriter out;
  out.begin_object().field("id", entry.id).field("state", kStates.at(index(entry.state.load())));
  out.key("report").raw(report_to_json(entry.report, request.language()));
  if (entry.state != ReportDesk::State::running) out.field("csv", report_to_csv(entry.report));
  return Response{.status = status, .body = out.end_object().take()};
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

  const auto desk = std::make_shared<ReportDesk>(parts.platform, parts.limits.reports);
  router.add(
      "POST", "/api/reports",
      [desk, most_games = parts.limits.reports.games](const Request& request) -> Result<Response> {
        const Result<Json> body = json_body(request);
        SAMBIKI_TRY(body);
        const auto study = attempt([&] { return read_study(*body, most_games); });
        SAMBIKI_TRY(study);
        return report_response(request, desk->start(*study, request.client), 201);
      });
  router.add("GET", "/api/reports/*", [desk](const Request& request) {
    return report_response(request, desk->find(request.params.at(0)));
  });
  router.add("DELETE", "/api/reports/*", [desk](const Request& request) {
    return report_response(request, desk->stop(request.params.at(0)));
  });
}

}  // namespace sambiki
