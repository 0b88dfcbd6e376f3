#include <fmt/format.h>

#include "lab/csv.hpp"
#include "lab/curve.hpp"
#include "lab/figures.hpp"
#include "lab/report.hpp"
#include "notation/spelling.hpp"

namespace sambiki {
namespace {

constexpr std::string_view kCsvHeader =
    "version,scenario,measure,bot,bananas,place,stand_in,goal,round,note,games,count,value,low,"
    "high\r\n";

/// One figure. Cells that do not apply to its measure stay empty.
struct CsvRow {
  std::string_view measure;
  std::optional<BotKind> bot;
  int bananas = 0;
  std::optional<Place> place;
  std::optional<BotKind> stand_in;
  std::optional<std::size_t> goal;
  std::optional<int> round;
  std::string note;
};

/// The rows of one version, which all begin with its number and its name.
class CsvSheet {
 public:
  CsvSheet(std::size_t version, const Scenario& scenario)
      : start_(fmt::format("{},{}", version + 1,
                           csv_text_cell(scenario.name.in(Language::english)))) {}

  void add(const CsvRow& row) { add_line(row, ",,,,"); }
  void add(const CsvRow& row, double value) { add_line(row, fmt::format(",,{:.6f},,", value)); }
  void add(const CsvRow& row, Share share) {
    add_line(row, fmt::format("{},{},{}", share.tries, share.hits, cells(wilson(share))));
  }
  void add(const CsvRow& row, Pairs pairs) {
    add_line(row, fmt::format("{},,{}", pairs.games, cells(paired_difference(pairs))));
  }

  const std::string& text() const { return text_; }

 private:
  static std::string cells(const Estimate& estimate) {
    return fmt::format("{:.6f},{:.6f},{:.6f}", estimate.value, estimate.low, estimate.high);
  }

  void add_line(const CsvRow& row, std::string_view figures) {
    text_ += fmt::format(
        "{},{},{},{},{},{},{},{},{},{}\r\n", start_, row.measure, row.bot ? name_of(*row.bot) : "",
        row.bananas, row.place ? keyword(*row.place) : "",
        row.stand_in ? name_of(*row.stand_in) : "", row.goal ? std::to_string(*row.goal + 1) : "",
        row.round ? std::to_string(*row.round) : "",
        row.note.empty() ? "" : csv_text_cell(row.note), figures);
  }

  std::string start_;
  std::string text_;
};

void add_losses(CsvSheet& sheet, const Scenario& scenario, const Losses& losses, int bananas) {
  const std::vector<Text> goals = numbered_goals(scenario);
  for (std::size_t goal = 0; goal < losses.goals.size(); ++goal) {
    CsvRow row{.measure = "goal_unmet", .bot = losses.bot, .bananas = bananas, .goal = goal};
    row.note = goals[goal].in(Language::english);
    sheet.add(row, Share{losses.goals[goal].unmet, losses.lost.tries});
    row.measure = "goal_fails_first";
    for (int round = 0; round <= kRounds; ++round) {
      row.round = round;
      sheet.add(row, Share{losses.goals[goal].first_in_round[round], losses.lost.tries});
    }
  }
}

void add_findings(CsvSheet& sheet, const Study& study, const Findings& found) {
  for (const WinRate& rate : found.win_rates) {
    sheet.add({"win_rate", rate.bot, rate.bananas}, rate.wins);
  }
  for (int bananas = 0; bananas <= kMaxBananas; ++bananas) {
    const auto& ceiling = found.ceilings[bananas];
    if (!ceiling) continue;
    sheet.add(
        {.measure = "ceiling", .bananas = bananas, .note = std::string(name_of(ceiling->kind))},
        ceiling->chance);
  }
  for (const Losses& losses : found.losses) {
    add_losses(sheet, *found.scenario, losses, study.bananas);
  }
  for (const SeatSkill& seat : found.seats) {
    CsvRow row{"seat_win_rate", study.reference(), study.bananas, seat.place, seat.stand_in};
    sheet.add(row, seat.wins);
    row.measure = "seat_change";
    sheet.add(row, seat.pairs);
  }
}

}  // namespace

std::string report_to_csv(const Report& report) {
  std::string csv(kCsvHeader);
  for (std::size_t version = 0; version < report.versions.size(); ++version) {
    CsvSheet sheet(version, *report.versions[version].scenario);
    add_findings(sheet, report.study, report.versions[version]);
    if (version > 0) {
      for (const Difference& difference : report.differences) {
        sheet.add({"version_change", difference.bot, difference.bananas}, difference.pairs);
      }
    }
    csv += sheet.text();
  }
  return csv;
}

std::string curve_to_csv(const Curve& curve) {
  std::string csv(kCsvHeader);
  for (std::size_t at = 0; at < curve.points.size(); ++at) {
    const CurvePoint& point = curve.points[at];
    CsvSheet sheet(at, *point.scenario);
    if (point.passed_over) {
      sheet.add({.measure = "passed_over",
                 .bananas = curve.study.bananas,
                 .note = point.passed_over->message});
    }
    for (const WinRate& rate : point.win_rates) {
      sheet.add({"win_rate", rate.bot, rate.bananas}, rate.wins);
    }
    csv += sheet.text();
  }
  return csv;
}

}  // namespace sambiki
