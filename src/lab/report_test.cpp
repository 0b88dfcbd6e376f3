#include "lab/report.hpp"

#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include "lab/analysis.hpp"
#include "lab/csv.hpp"
#include "notation/record.hpp"
#include "testing/scenarios.hpp"

namespace sambiki {
namespace {

using testing::HasSubstr;
using testing::Not;

/// Two versions, with figures simple enough to check by eye.
Report small_report(const std::string& name = "Test") {
  Scenario named =
      *shared_scenario(std::string(kTwoTricksEach) + "bananas = {uses='trump',limit=1}");
  named.name = verbatim(name);
  const auto scenario = std::make_shared<const Scenario>(named);
  BotCache bots;
  const Record record = Simulation({scenario}, three(BotKind::random), 1, bots).record(0);

  Findings found{scenario};
  found.ceilings[1] = Ceiling{0.75, CeilingKind::exact};
  found.win_rates = {{BotKind::partner, 1, {50, 100}}};
  found.losses = {{BotKind::partner, {50, 100}, {{{0, 0, 0, 5, 10, 15, 20}, 50}}}};
  found.seats = {{Place::second, BotKind::random, {30, 100}, {100, 25, 5}}};
  found.lost_games = {{6, {4, {0}, {0}}, record}};
  return {{{scenario, scenario}, {BotKind::partner}, 100},
          true,
          1,
          {found, found},
          {{BotKind::partner, 1, {100, 0, 10}}}};
}

TEST(ReportJson, HoldsEveryFigureAndRecordsThatReplay) {
  const Json report = parse_json(report_to_json(small_report())).value();
  const Json& version = report["versions"][0];
  EXPECT_EQ(version["win_rates"][0]["win_rate"], 0.5);
  EXPECT_EQ(version["win_rates"][0]["ci95"][0], wilson({50, 100}).low);
  EXPECT_EQ(version["ceilings"], Json::parse(R"([{"bananas":1,"ceiling":0.75,"kind":"exact"}])"));
  EXPECT_EQ(version["losses"][0]["goals"][0]["first_in_round"][6], 20);
  EXPECT_EQ(version["seats"][0]["paired"]["change"], -0.2);
  EXPECT_EQ(version["odds_assumed"], true);
  EXPECT_TRUE(replay(record_from_json(version["lost_games"][0]["record"]).value()));
  EXPECT_EQ(report["differences"][0]["won_instead"], 10);
}

TEST(ReportText, ReadsAsTables) {
  const std::string text = report_to_text(small_report()).in(Language::english);
  EXPECT_THAT(text, HasSubstr("           0 bananas        1 to 3 bananas\n"
                              "  partner          -  50.0% (40.4 to 59.6)\n"
                              "  ceiling          -         75.0% (exact)\n"));
  EXPECT_THAT(text, HasSubstr("  goal 1      0  0  0  5  10  15  20   50\n"));
  EXPECT_THAT(text, HasSubstr("random as second  30.0% (21.9 to 39.6)  -20.0 (-29.6 to -9.6)"));
  EXPECT_THAT(text, HasSubstr("Game 7: goal 1 failed in round 4."));
  EXPECT_THAT(text, HasSubstr("Odds (assumed, not measured): back 50%"));
}

TEST(ReportText, KeepsANameFromDrivingTheTerminal) {
  EXPECT_THAT(report_to_text(small_report("\x1b[2Jgone")).in(Language::english),
              Not(HasSubstr("\x1b")));
}

TEST(Report, CanBeWrittenBeforeAnyFigureIsKnown) {
  const Report empty = Analysis({{shared_scenario(kTwoTricksEach)}}).report();
  EXPECT_THAT(report_to_text(empty).in(Language::english), HasSubstr("Stopped early"));
  EXPECT_EQ(parse_json(report_to_json(empty)).value()["complete"], false);
  EXPECT_THAT(report_to_csv(empty), testing::EndsWith(",value,low,high\r\n"));
}

TEST(ReportCsv, HasOneFigureARow) {
  const std::string csv = report_to_csv(small_report("=1+1"));
  EXPECT_THAT(csv, HasSubstr("\r\n1,\"'=1+1\",win_rate,partner,1,,,,,,100,50,0.500000,0.403832,"
                             "0.596168\r\n"));
  EXPECT_THAT(csv, HasSubstr(",ceiling,,1,,,,,\"exact\",,,0.750000,,\r\n"));
  EXPECT_THAT(csv, HasSubstr(",seat_change,partner,3,second,random,,,,100,,-0.200000,"));
  EXPECT_THAT(csv, HasSubstr("\r\n2,\"'=1+1\",version_change,partner,1,,,,,,100,,0.100000,"));
}

TEST(CsvTextCell, LeavesOrdinaryTextAlone) {
  EXPECT_EQ(csv_text_cell("João, ponta-cabeça 🐒 a=b"), "\"João, ponta-cabeça 🐒 a=b\"");
  EXPECT_EQ(csv_text_cell("say \"hi\""), R"("say ""hi""")");
}

TEST(CsvTextCell, DisarmsWhateverCouldBeginAFormula) {
  EXPECT_EQ(csv_text_cell("=SUM(A1)"), "\"'=SUM(A1)\"");
  EXPECT_EQ(csv_text_cell("+1"), "\"'+1\"");
  EXPECT_EQ(csv_text_cell("-1"), "\"'-1\"");
  EXPECT_EQ(csv_text_cell("@x"), "\"'@x\"");
  EXPECT_EQ(csv_text_cell("＝1"), "\"'＝1\"");
  EXPECT_EQ(csv_text_cell("\t=1"), "\" '=1\"");
  EXPECT_EQ(csv_text_cell("a\n=1"), "\"a =1\"");
  EXPECT_EQ(csv_text_cell("a;=1; +2"), "\"a;'=1; '+2\"");
  EXPECT_EQ(csv_text_cell("a\",\"=1"), R"("a"",""'=1")");
}

}  // namespace
}  // namespace sambiki
