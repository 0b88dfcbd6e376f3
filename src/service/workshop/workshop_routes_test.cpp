#include <gmock/gmock.h>

#include "notation/scenario.hpp"
#include "service/test_service.hpp"

namespace sambiki {
namespace {

class WorkshopTest : public ServiceTest {
 protected:
  /// A report of a few short steps, unless `more` changes it.
  std::shared_ptr<Answer> ask(const Json& more = Json::object()) {
    Json body = {{"scenario", scenario_to_json(campaign.find(1)->scenario)},
                 {"bots", {"random", "beginner"}},
                 {"games", 10}};
    body.update(more);
    return send("POST", "/api/reports", body);
  }

  std::string begin() { return "/api/reports/" + ask()->body.at("id").get<std::string>(); }
  Json peek(const std::string& path) { return send("GET", path)->body; }
};

TEST_F(WorkshopTest, ChecksAFileAsItWasSavedAndWritesItBack) {
  const Answer checked = call("POST", "/api/scenarios/check",
                              "format = 1\r\nname = \"Jo\xE3o\"\r\n[[goal]]\r\nwho = \"First\"\r\n"
                              "colour = \"cinza\"\r\nexactly = 4\r\n"
                              "[[goal]]\r\nwho = \"second\"\r\nat_least = 3\r\n");
  ASSERT_EQ(checked.status, 200);
  EXPECT_EQ(checked.body["scenario"]["name"], "João");
  EXPECT_EQ(checked.body["scenario"]["goal"][0]["colour"], Json{"grey"});
  EXPECT_EQ(checked.body["briefing"]["goals"].size(), 2U);
  EXPECT_EQ(checked.body["contradictions"], Json::parse("[[0, 1]]"));
  EXPECT_EQ(call("POST", "/api/scenarios/check", checked.body["toml"]).body, checked.body);
  EXPECT_EQ(call("POST", "/api/scenarios/check", checked.body["scenario"]).body, checked.body);
}

TEST_F(WorkshopTest, ACheckNamesTheFaultAndKeepsTheLimitsOfFiles) {
  const Answer wrong =
      call("POST", "/api/scenarios/check", "format = 1\nname = 'x'\n[[goal]]\nwho = 'frist'\n");
  EXPECT_EQ(wrong.refusal(), "422 unknown_word");
  EXPECT_EQ(wrong.body["line"], 4);
  EXPECT_EQ(wrong.body["details"]["path"], "/goal/0/who");
  EXPECT_EQ(call("POST", "/api/scenarios/check", std::string(kMaxScenarioBytes + 1, '#')).refusal(),
            "413 too_large");
}

TEST_F(WorkshopTest, NamesTheCampaignAndListsItsChapters) {
  campaign.id = "folder:box";
  campaign.name = {};
  EXPECT_EQ(call("GET", "/api/campaign").body, Json({{"id", "folder:box"}, {"name", nullptr}}));
  campaign.chapters = {{.title = Text::from({{"en", "One"}, {"pt-BR", "Um"}})}};
  EXPECT_EQ(call("GET", "/api/chapters").body,
            Json::parse(R"([{"title": {"en": "One", "pt-BR": "Um"}, "story": null, "starts_at": 1,
                       "campaign": "folder:box", "number": 1, "art": "orchard"}])"));
}

TEST_F(WorkshopTest, EstimatesOddsFromCounts) {
  Json counts = {{"back", 50}, {"standing", 25}, {"side", 25}, {"upside-down", 0}};
  const Json estimate = call("POST", "/api/odds", counts).body;
  EXPECT_EQ(estimate["rolls"], 100);
  EXPECT_EQ(estimate["poses"]["side"]["chance"], 0.25);
  EXPECT_NEAR(estimate["poses"]["back"]["ci95"][0].get<double>(), 0.403832, 1e-6);
  counts["side"] = -1;
  EXPECT_EQ(call("POST", "/api/odds", counts).status, 422);
}

TEST_F(WorkshopTest, AReportFillsInStepByStep) {
  const std::string path = begin();
  EXPECT_EQ(peek(path)["report"]["versions"][0]["win_rates"], Json::array());
  platform.step();
  EXPECT_EQ(peek(path)["state"], "running");
  EXPECT_EQ(peek(path)["report"]["versions"][0]["win_rates"][0]["wins"], 10);
  platform.settle();
  EXPECT_EQ(peek(path)["state"], "complete");
  EXPECT_THAT(peek(path)["csv"].get<std::string>(), testing::HasSubstr(",ceiling,"));
}

TEST_F(WorkshopTest, AStoppedReportKeepsItsFiguresAndDoesNoMore) {
  const std::string path = begin();
  platform.step();
  const Json stopped = send("DELETE", path)->body;
  EXPECT_EQ(stopped["state"], "stopped");
  EXPECT_FALSE(stopped["report"]["versions"][0]["win_rates"].empty());
  platform.step();
  EXPECT_FALSE(platform.step());
  EXPECT_EQ(peek(path), stopped);
  EXPECT_TRUE(platform.warnings.empty());
}

TEST_F(WorkshopTest, AGameIsPlayedToItsEndWhileAReportIsStuck) {
  platform.held = Queue::reports;
  const std::string path = begin();
  const Party party = start({{"scenario", 3}, {"seats", {"human", "beginner", "beginner"}}});
  EXPECT_EQ(finish(party)["phase"], "over");
  EXPECT_EQ(peek(path)["state"], "running");
}

TEST_F(WorkshopTest, ReportsTakeTurns) {
  const std::string first = begin();
  const std::string second = begin();
  platform.step();
  platform.step();
  EXPECT_GT(peek(first)["report"]["progress"], 0);
  EXPECT_GT(peek(second)["report"]["progress"], 0);
}

TEST_F(WorkshopTest, AClientsNewReportReplacesItsOldestAndAFullServerRefuses) {
  const std::string oldest = begin();
  const std::string next = begin();
  begin();
  EXPECT_EQ(peek(oldest)["state"], "stopped");
  EXPECT_EQ(peek(next)["state"], "running");
  client = "192.0.2.2";
  begin();
  begin();
  client = "192.0.2.3";
  EXPECT_EQ(ask()->refusal(), "429 busy");
  platform.settle();
  EXPECT_EQ(ask()->status, 201);
}

TEST_F(WorkshopTest, AReportThatNobodyAsksForStopsAndIsForgotten) {
  const std::string path = begin();
  platform.advance(limits.reports.stops_unasked_after + std::chrono::seconds(1));
  platform.settle();
  EXPECT_EQ(peek(path)["state"], "stopped");
  platform.advance(limits.reports.forgotten_after + std::chrono::seconds(1));
  EXPECT_EQ(call("GET", path).refusal(), "404 no_such_report");
}

TEST_F(WorkshopTest, KeepsABoundedNumberOfReportsAndBoundsTheirRate) {
  limits.reports.kept = 3;
  limits.reports.starts.burst = 5;
  restart();
  const std::string oldest = begin();
  for (int more = 0; more < 4; ++more) begin();
  EXPECT_EQ(send("GET", oldest)->status, 404);
  EXPECT_EQ(ask()->refusal(), "429 too_many_requests");
}

TEST_F(WorkshopTest, AGaugeGivesTheFiguresOfAReportAndNeverStopsOne) {
  const std::string report = begin();
  const Json asked = {{"scenario", scenario_to_json(campaign.find(1)->scenario)}, {"games", 10}};
  std::vector<std::string> gauges(limits.gauges.running_per_client + 1, "/api/gauges/");
  for (std::string& path : gauges) {
    path += send("POST", "/api/gauges", asked)->body.at("id").get<std::string>();
  }
  EXPECT_EQ(peek(gauges[0])["state"], "stopped");
  while (peek(gauges.back())["win_rates"].empty()) ASSERT_TRUE(platform.step());
  for (const std::string& path : gauges) EXPECT_EQ(send("DELETE", path)->body["state"], "stopped");
  platform.settle();
  EXPECT_EQ(peek(gauges[0])["win_rates"], Json::array());
  EXPECT_EQ(peek(gauges.back())["win_rates"],
            Json::array({peek(report)["report"]["versions"][0]["win_rates"].back()}));
}

TEST_F(WorkshopTest, OffersChangesWhoseRatesAGaugeConfirms) {
  const auto measured = [&](const std::string& path, Json body) {
    body["games"] = 20;
    const std::string id = send("POST", path, body)->body.at("id");
    platform.settle();
    return peek(path + "/" + id);
  };
  const Json scenario = {
      {"format", 1}, {"name", "x"}, {"goal", {{"who", "first"}, {"exactly", 5}}}};
  Json asked = {{"scenario", scenario}, {"aim", "easier"}, {"table", "beginner"}};
  const Json tuning = measured("/api/tunings", asked);
  EXPECT_EQ(tuning["state"], "complete");
  const Json best = tuning["changes"].at(0);
  EXPECT_GT(best["wins"], tuning["as_it_is"]["wins"]);

  const std::string gauge =
      "/api/gauges/" + send("POST", "/api/gauges", {{"scenario", best["scenario"]}, {"games", 20}})
                           ->body.at("id")
                           .get<std::string>();
  while (peek(gauge)["win_rates"].empty()) ASSERT_TRUE(platform.step());
  EXPECT_EQ(send("DELETE", gauge)->body["win_rates"][0]["wins"], best["wins"]);
  EXPECT_EQ(send("DELETE", "/api/tunings/" + std::string(tuning.at("id")))->body["changes"],
            tuning["changes"]);

  for (const Json& aim : {Json(0), Json(0.5), Json(100), Json("nicer")}) {
    asked["aim"] = aim;
    EXPECT_EQ(send("POST", "/api/tunings", asked)->status, 422) << aim;
  }
}

TEST_F(WorkshopTest, ReadsEveryExampleAndNamesItInEveryLanguage) {
  const Answer examples = call("GET", "/api/examples");
  ASSERT_EQ(examples.status, 200) << examples.body;
  EXPECT_GE(examples.body.size(), 30U);
  for (const Json& example : examples.body) {
    const Scenario scenario = scenario_from_json(example["scenario"]).value();
    EXPECT_EQ(scenario.name.versions().size(), languages().size()) << example["scenario"]["name"];
  }
}

TEST_F(WorkshopTest, WarnsOfATaskThatNobodyCouldMeet) {
  const Json scenario = Json::parse(
      R"({"format": 2, "name": "x", "task": [{"goal": {"at_most": 6}}, {"goal": {"exactly": 7}}]})");
  EXPECT_EQ(call("POST", "/api/scenarios/check", scenario).body["impossible_tasks"].dump(),
            "[[1]]");
}

TEST_F(WorkshopTest, ChecksHouseRulesButMeasuresNone) {
  const Json scenario = {{"format", 2}, {"name", "x"}, {"house_rules", "Sing."}};
  EXPECT_EQ(call("POST", "/api/scenarios/check", scenario).status, 200);
  EXPECT_EQ(ask({{"against", scenario}})->refusal(), "422 house_rules");
  EXPECT_EQ(send("POST", "/api/gauges", {{"scenario", scenario}})->refusal(), "422 house_rules");
}

TEST_F(WorkshopTest, RefusesAStudyThatMakesNoSense) {
  EXPECT_EQ(ask({{"games", limits.report_games + 1}})->status, 422);
  EXPECT_EQ(ask({{"bananas", 4}})->status, 422);
  EXPECT_EQ(ask({{"bots", {"clever"}}})->refusal(), "422 unknown_bot");
  EXPECT_EQ(ask({{"bots", Json::array()}})->refusal(), "422 empty_list");
  EXPECT_EQ(ask({{"gmaes", 5}})->refusal(), "422 unknown_key");
  EXPECT_EQ(ask({{"against", {{"format", 1}, {"name", "x"}}}})->refusal(), "422 no_goals");
  EXPECT_FALSE(platform.step());
}

}  // namespace
}  // namespace sambiki
