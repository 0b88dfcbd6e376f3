#include "lab/curve.hpp"

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <utility>

#include <fmt/format.h>

#include "lab/figures.hpp"
#include "lab/gauge.hpp"
#include "lab/text_table.hpp"
#include "notation/spelling.hpp"
#include "notation/text.hpp"
#include "words/names.hpp"

namespace sambiki {
namespace {

/// With a name and a number, a row of the drawing then fits 80 columns.
constexpr std::size_t kCurveColumns = 41;
constexpr std::size_t kCurveNameLength = 26;

Text curve_label(const Curve& curve, std::size_t at) {
  return Text::each([&](Language language) {
    std::u32string name = code_points(terminal_safe(curve.points[at].scenario->name.in(language)));
    if (name.size() > kCurveNameLength) name = name.substr(0, kCurveNameLength - 1) + U'…';
    return fmt::format("{:>3} {}", at + 1, utf8_of(name));
  });
}

/// Each bot's initial, at its rate. Where two meet, the stronger shows.
Text curve_row(const CurvePoint& point) {
  std::string row(kCurveColumns, ' ');
  for (std::size_t column = 0; column < kCurveColumns; column += kCurveColumns / 4) {
    row[column] = '.';
  }
  for (const WinRate& rate : point.win_rates) {
    const auto column = std::lround(wilson(rate.wins).value * (kCurveColumns - 1));
    row[static_cast<std::size_t>(column)] = name_of(rate.bot).front();
  }
  return verbatim(row);
}

Text curve_drawing(const Curve& curve) {
  std::vector<TextRow> rows{{Text{}, verbatim(fmt::format("{:<19}{:<18}{}", "0%", "50%", "100%"))}};
  for (std::size_t at = 0; at < curve.points.size(); ++at) {
    const CurvePoint& point = curve.points[at];
    rows.push_back({curve_label(curve, at),
                    point.passed_over ? phrase("analysis:curve.passed_over") : curve_row(point)});
  }
  return aligned(rows);
}

Text curve_table(const Curve& curve) {
  std::vector<TextRow> rows{{Text{}}};
  for (const BotKind bot : members(curve.study.bots)) rows[0].push_back(verbatim(name_of(bot)));
  for (std::size_t at = 0; at < curve.points.size(); ++at) {
    if (curve.points[at].win_rates.empty()) continue;
    TextRow& row = rows.emplace_back(1, verbatim(fmt::format("{:>3}", at + 1)));
    for (const WinRate& rate : curve.points[at].win_rates) row.push_back(rate_text(rate.wins));
  }
  return rows.size() > 1 ? line_of(aligned(rows)) : Text{};
}

}  // namespace

void measure_curve(Curve& curve, const Parallel& parallel, const Progress& progress) {
  const Study& study = curve.study;
  GaugeOrder order{nullptr, {}, study.games, study.seed, study.bananas, study.effort};
  for (const BotKind bot : members(study.bots)) order.tables.push_back(three(bot));
  for (CurvePoint& point : curve.points) {
    if (const auto allowed = refereeable(*point.scenario); !allowed)
      point.passed_over = allowed.error();
  }
  double done = 0;
  for (CurvePoint& point : curve.points) {
    order.scenario = point.scenario;
    for (Gauge one(order); !point.passed_over && !one.complete();) {
      if (progress) progress((done + one.progress()) / static_cast<double>(curve.points.size()));
      one.step(parallel);
      point.win_rates = win_rates_of(one.report());
    }
    ++done;
  }
  curve.complete = true;
}

std::string curve_to_json(const Curve& curve) {
  const Study& study = curve.study;
  JsonWriter out;
  out.begin_object().field("format", 1).field("complete", curve.complete);
  out.field("games", study.games).field("seed", study.seed).field("bananas", study.bananas);
  out.field("effort", study.effort).key("bots").begin_array();
  for (const BotKind bot : members(study.bots)) out.value(name_of(bot));
  out.end_array().key("scenarios").begin_array();
  for (std::size_t at = 0; at < curve.points.size(); ++at) {
    const CurvePoint& point = curve.points[at];
    out.begin_object().field("number", at + 1).field("file", point.file);
    out.field("name", point.scenario->name).field("odds_assumed", !point.scenario->odds);
    out.field("passed_over",
              point.passed_over ? std::optional(point.passed_over->message) : std::nullopt);
    out.key("win_rates").begin_array();
    for (const WinRate& rate : point.win_rates) write_bots_rate(out, rate);
    out.end_array().end_object();
  }
  return out.end_array().end_object().take();
}

Text curve_to_text(const Curve& curve) {
  const Study& study = curve.study;
  Text text = line_of(phrase("analysis:curve.title", {{"bananas", bananas_text(study.bananas)}})) +
              line_of(curve_drawing(curve)) + curve_table(curve);
  for (std::size_t at = 0; at < curve.points.size(); ++at) {
    const std::optional<Error>& why = curve.points[at].passed_over;
    if (!why) continue;
    text = text + line_of(phrase("analysis:curve.why", {{"number", at + 1}, {"why", why->text}}));
  }
  if (std::any_of(curve.points.begin(), curve.points.end(),
                  [](const CurvePoint& point) { return !point.scenario->odds; })) {
    text = text + line_of(phrase("analysis:curve.assumed"));
  }
  return text + method_text(study, curve.complete);
}

}  // namespace sambiki
