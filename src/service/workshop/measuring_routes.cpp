#include "service/workshop/measuring_routes.hpp"

#include <algorithm>
#include <cstddef>
#include <limits>
#include <memory>
#include <string>
#include <utility>
#include <vector>

#include "lab/analysis.hpp"
#include "lab/figures.hpp"
#include "lab/gauge.hpp"
#include "lab/missions/tuner.hpp"
#include "notation/field.hpp"
#include "notation/scenario.hpp"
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
  const Field* games = fields.find("games");
  if (games != nullptr) study.games = games->integer(1, most_games);
  study.may_sample_less = games == nullptr;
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

/// A `Tuner`, as a desk keeps one.
struct Tuning : Tuner {
  struct Known {
    Share as_it_is;
    std::vector<Tweak> tweaks;
    Text caveat;
  };

  using Tuner::Tuner;
  Known report() const { return {as_it_is(), tweaks(), caveat()}; }
};

std::shared_ptr<Tuning> read_tuning(const Field& body, int most_games) {
  const Fields fields = body.table(spellings(Keywords<4>{"scenario", "aim", "table", "games"}));
  const auto scenario = read_measurable(fields.need("scenario"));
  Wish wish;
  if (const Field& aim = fields.need("aim"); aim.json().is_number()) {
    wish.aim = Aim::rate;
    wish.win_rate = aim.integer(1, 99) / 100.0;
  } else {
    wish.aim =
        aim.meaning(spellings(Keywords<2>{"easier", "harder"})) == 0 ? Aim::easier : Aim::harder;
  }
  if (const Field* table = fields.find("table")) {
    const bool newcomers = table->meaning(spellings(Keywords<2>{"beginner", "partner"})) == 0;
    wish.lineup = three(newcomers ? BotKind::beginner : BotKind::partner);
  }
  if (const Field* games = fields.find("games")) wish.games = games->integer(1, most_games);
  return std::make_shared<Tuning>(*scenario, wish);
}

void write_tuning(JsonWriter& out, const Desk<Tuning>::Entry& entry, Language /*language*/) {
  const auto& [as_it_is, tweaks, caveat] = entry.known;
  out.field("progress", entry.progress.load());
  if (as_it_is.tries > 0) {
    write_win_rate(out.key("as_it_is").begin_object(), as_it_is);
    out.end_object();
  }
  if (!caveat.empty()) out.field("caveat", caveat);
  out.key("changes").begin_array();
  for (const Tweak& tweak : tweaks) {
    write_win_rate(out.begin_object().field("text", tweak.words), tweak.wins);
    write_scenario(out.key("scenario"), tweak.scenario);
    out.end_object();
  }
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
  add_desk(router, "/api/tunings",
           std::make_shared<Desk<Tuning>>(parts.platform, Queue::reports, limits.reports),
           bounded(read_tuning), write_tuning);
}

}  // namespace sambiki
