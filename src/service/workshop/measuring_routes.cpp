#include "service/workshop/measuring_routes.hpp"

#include <algorithm>
#include <cstddef>
#include <limits>
#include <memory>
#include <string>
#include <utility>

#include "lab/analysis.hpp"
#include "lab/gauge.hpp"
#include "notation/field.hpp"
#include "service/workshop/desk_routes.hpp"

namespace sambiki {
namespace {

std::shared_ptr<const Scenario> read_measurable(const Field& field) {
  auto scenario = std::make_shared<const Scenario>(read_scenario_field(field));
  if (const auto allowed = refereeable(*scenario); !allowed) field.refuse(allowed.error());
  return scenario;
}

BotKind read_bot_kind(const Field& field) {
  const auto bot = bot_named(field.text());
  if (!bot) field.refuse(error_of("unknown_bot.listed"));
  return *bot;
}

BotKinds read_bot_kinds(const Field& field) {
  BotKinds bots;
  for (const Field& item : field.items()) bots.insert(read_bot_kind(item));
  if (bots.empty()) field.refuse(error_of("empty_list.bots"));
  return bots;
}

std::shared_ptr<Analysis> read_analysis(const Field& body, int most_games) {
  const Fields fields =
      body.table(spellings(Keywords<6>{"scenario", "against", "bots", "games", "seed", "bananas"}));
  Study study;
  for (const Field* version : {&fields.need("scenario"), fields.find("against")}) {
    if (version != nullptr) study.versions.push_back(read_measurable(*version));
  }
  if (const Field* bots = fields.find("bots")) study.bots = read_bot_kinds(*bots);
  if (const Field* games = fields.find("games")) study.games = games->integer(1, most_games);
  if (const Field* pool = fields.find("bananas")) study.bananas = pool->integer(0, kMaxBananas);
  if (const Field* seed = fields.find("seed")) {
    study.seed = seed->integer(0, std::numeric_limits<int>::max());
  }
  return std::make_shared<Analysis>(std::move(study));
}

void write_analysis(JsonWriter& out, const Desk<Analysis>::Entry& entry, Language language) {
  Report report = entry.known;
  report.progress = std::max(report.progress, entry.progress.load());
  out.key("report").raw(report_to_json(report, language));
  if (entry.state != DeskState::running) out.field("csv", report_to_csv(report));
}

std::shared_ptr<Gauge> read_gauge(const Field& body, int most_games) {
  const Fields fields = body.table(spellings(Keywords<2>{"scenario", "games"}));
  GaugeOrder order{.scenario = read_measurable(fields.need("scenario"))};
  if (const Field* games = fields.find("games")) order.games = games->integer(1, most_games);
  return std::make_shared<Gauge>(std::move(order));
}

void write_gauge(JsonWriter& out, const Desk<Gauge>::Entry& entry, Language /*language*/) {
  out.key("win_rates").begin_array();
  for (const WinRate& rate : win_rates_of(entry.known)) write_bots_rate(out, rate);
  out.end_array();
}

}  // namespace

void add_measuring_routes(Router& router, const ServiceParts& parts) {
  const ServiceLimits& limits = parts.limits;
  const auto bounded = [most = limits.report_games](auto read) {
    return [read, most](const Field& body) { return read(body, most); };
  };
  add_desk(router, "/api/reports",
           std::make_shared<Desk<Analysis>>(parts.platform, Queue::reports, limits.reports),
           bounded(read_analysis), write_analysis);
  add_desk(router, "/api/gauges",
           std::make_shared<Desk<Gauge>>(parts.platform, Queue::gauges, limits.gauges),
           bounded(read_gauge), write_gauge);
}

}  // namespace sambiki
