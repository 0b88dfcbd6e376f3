#include <string>
#include <utility>
#include <vector>

#include <gmock/gmock.h>
#include <gtest/gtest.h>
#include <nlohmann/json.hpp>

#include "notation/record.hpp"
#include "notation/test_fixtures.hpp"
#include "referee/game.hpp"
#include "referee/projection.hpp"
#include "testing/random_games.hpp"
#include "testing/scenarios.hpp"
#include "testing/trees.hpp"

namespace sambiki {
namespace {

/// The line and the code of the refusal of a file whose third line is `keys`.
std::string refusal_in_format(int format, const std::string& keys) {
  const std::string goal = keys.starts_with("goal") ? "" : kTwoTricksEach;
  const auto read =
      read_scenario("format = " + std::to_string(format) + "\nname = 'x'\n" + keys + "\n" + goal);
  return read ? "" : std::to_string(read.error().line) + " " + read.error().code;
}

TEST(Format2, IsWrittenOnlyWhereAKeyNeedsIt) {
  const Scenario plain = scenario_with(kTwoTricksEach);
  const Scenario newer = scenario_with(std::string("table.no_lead = 'Branco'\n") + kTwoTricksEach);
  EXPECT_THAT(scenario_to_toml(plain), testing::StartsWith("format = 1\n"));
  EXPECT_THAT(scenario_to_toml(newer), testing::StartsWith("format = 2\n"));
  EXPECT_THAT(scenario_to_toml(newer), testing::HasSubstr("no_lead = [\"white\"]"));

  Json record = Json::parse(record_to_text({{std::make_shared<Scenario>(newer)}}));
  EXPECT_EQ(record["format"], 2);
  EXPECT_EQ(*record_from_json(record).value().setup.scenario, newer);
  record["format"] = 1;
  EXPECT_EQ(record_from_json(record).error().code, "needs_format_2");
}

TEST(Format2, NoLeadNamesOneOrTwoColours) {
  EXPECT_EQ(refusal_in_format(2, "table.no_lead = ['white', 'grey']"), "");
  EXPECT_EQ(refusal_in_format(1, "table.no_lead = 'white'"), "3 needs_format_2");
  EXPECT_EQ(refusal_in_format(2, "table.no_lead = []"), "3 bad_no_lead");
  EXPECT_EQ(refusal_in_format(2, "table.no_lead = ['brown', 'white', 'grey']"), "3 bad_no_lead");
}

TEST(Format2, OrderIsForGoalsThatStayReached) {
  const auto goal = [](const std::string& keys) { return "goal = [{who = 'any', " + keys + "}]"; };
  EXPECT_EQ(refusal_in_format(2, goal("at_least = 1, order = 6")), "");
  EXPECT_EQ(refusal_in_format(1, goal("at_least = 1, order = 1")), "3 needs_format_2");
  for (const char* bounds : {"at_least = 0", "exactly = 1", "at_least = 1, at_most = 2"}) {
    EXPECT_EQ(refusal_in_format(2, goal(bounds + std::string(", order = 1"))), "3 bad_order");
  }
  std::string many = "at_least = 1, order = 1";
  for (int more = 0; more < 16; ++more) many += "}, {who = 'any', at_least = 1, order = 2";
  EXPECT_EQ(refusal_in_format(2, goal(many)), "3 too_many_ordered_goals");
}

TEST(Format2, AScenarioMeansWhatItAlwaysHas) {
  const Scenario scenario = read_scenario(notation_fixture("scenario-2.toml")).value();
  Json written = scenario_to_json(scenario);
  written.erase("name");
  written["task"][0].erase("name");
  EXPECT_EQ(written, Json::parse(R"({"format": 2, "bananas": {"uses": ["trump", "turn"]},
    "table": {"deaf": ["third"], "box": ["second"], "signals": [3, 4], "inverted": [6],
      "no_lead": ["white"], "trump_colour": "grey", "rotate": true, "pass": "right", "tells": 2},
    "goal": [{"who": "each", "count": "leads", "within": 5, "always": true},
      {"any_of": [
        {"who": "team", "count": "tricks", "led": ["brown"], "sum": [3, 4], "exactly": [0, 2]},
        {"who": "first", "count": "tricks", "same_as": "others"}]}],
    "task": [
      {"goal": [{"count": "monkeys", "colour": ["brown"],
                 "more_than": {"count": "monkeys", "colour": ["white"]}},
        {"count": "tricks", "holds": [{"colour": ["grey"]}, {"pose": ["back"], "trump": false}],
         "at_least": 1, "order": 2}]},
      {"goal": [{"count": "tricks", "exactly": "bid", "fewer_than": "first"}]}]})"));
  EXPECT_EQ(scenario.tasks[0].name.in(Language::english), "The collector");
  for (const std::string& saved : as_editors_save(notation_fixture("scenario-2.toml"))) {
    EXPECT_EQ(read_scenario(saved), scenario);
  }
}

TEST(Format2, ARecordAndAViewMeanWhatTheyAlwaysHave) {
  const std::string file = notation_fixture("record-2.json");
  const Record record = read_record(file).value();
  const Game game = replay(record).value();
  EXPECT_EQ(game.table().taker(0), Seat::one);
  EXPECT_EQ(game.table().bananas(), 2);
  EXPECT_EQ(game.table().tricks_won(Seat::two), 1);
  EXPECT_EQ(record_to_json(record), Json::parse(file));

  const SeenRecord seen = project(beginning(record, 13), Seat::two);
  EXPECT_EQ(read_view(notation_fixture("view-2.json")), seen);
  EXPECT_EQ(view_to_json(seen), Json::parse(notation_fixture("view-2.json")));
}

TEST(Format2, HouseRulesAreKeptAsTextAndKeepAScenarioOutOfRecords) {
  Scenario hats = read_scenario(notation_fixture("house-2.toml")).value();
  EXPECT_EQ(hats.house_rules.at(1).in(Language::english), "No pointing.");
  EXPECT_EQ(hats.bananas.spendable(kMaxBananas), 1);
  hats.house_rules.push_back(verbatim("\"]\n[[goal]] {{count}} <b>\x1b"));
  EXPECT_EQ(read_scenario(scenario_to_toml(hats)), hats);
  EXPECT_EQ(read_record(record_to_text({{std::make_shared<Scenario>(hats)}})).error().code,
            "house_rules");
}

std::string first_players(const std::string& keys) {
  return "goal = {who = 'first', " + keys + "}";
}

TEST(Format2, NothingOfItPassesAsFormat1) {
  const std::vector<std::string> newer = {
      "house_rules = 'Sing.'",
      "task = {goal = {exactly = 1}}",
      "bananas.uses = 'turn'",
      "table.signals = [1]",
      "table.inverted = [1]",
      "table.trump_colour = 'grey'",
      "table.rotate = true",
      "table.pass = 'left'",
      "table.tells = 1",
      first_players("exactly = [1, 2]"),
      first_players("count = 'leads', exactly = 1"),
      first_players("led = 'grey', exactly = 1"),
      first_players("sum = 4, exactly = 1"),
      first_players("holds = {trump = true}, exactly = 1"),
      first_players("same_as = 'third'"),
      first_players("more_than = 'others'"),
      first_players("fewer_than = {count = 'poses'}"),
      first_players("at_most = 1, always = true"),
      "goal = {who = 'each', within = 1}",
      "goal.any_of = [{who = 'any', exactly = 1}, {who = 'any', exactly = 2}]"};
  for (const std::string& keys : newer) {
    EXPECT_EQ(refusal_in_format(1, keys), "3 needs_format_2") << keys;
    EXPECT_EQ(refusal_in_format(2, keys), "") << keys;
  }
}

std::string list_of(int count, const std::string& item) {
  std::string list = "[" + item;
  for (int more = 1; more < count; ++more) list += ", " + item;
  return list + "]";
}

TEST(Format2, WhatItForbidsIsRefusedWithTheLineAndTheCure) {
  const std::string one = "{who = 'any', exactly = 1}";
  const auto or_else = [&](const std::string& other) {
    return "goal.any_of = [" + one + other + "]";
  };
  const std::vector<std::pair<std::string, std::string>> cases = {
      {"task = {goal = " + one + "}", "remove who"},
      {"task = {goal = []}", "a task needs at least one goal"},
      {"task = {goals = {exactly = 1}}", "did you mean \"goal\""},
      {"task = " + list_of(7, "{goal = {exactly = 1}}"), "the limit is 6"},
      {"task = " + list_of(5, "{goal = " + list_of(13, "{exactly = 1}") + "}"), "the limit is 64"},
      {"house_rules = " + list_of(21, "'Sing.'"), "the limit is 20"},
      {"house_rules = '" + std::string(1001, 'a') + "'", "the limit is 1000 characters"},
      {"house_rules = ''", "write it, or remove it"},
      {"table.pass = 'lfet'", "did you mean \"left\""},
      {"table.tells = 4", "from 1 to 3"},
      {"table.signals = [0]", "from 1 to 6"},
      {first_players("exactly = 1, sum = 2"), "from 3 to 12"},
      {first_players("exactly = 1, holds = {}"), "needs a colour, a pose or trump"},
      {first_players("exactly = 1, holds = " + list_of(4, "{trump = true}")), "the limit is 3"},
      {first_players("within = 1"), "with who = \"each\""},
      {first_players("more_than = ['others', 'third']"), "write a second goal"},
      {first_players("more_than = {at_least = 1}"), "unknown key \"at_least\""},
      {first_players("at_least = 1, order = 1, always = true"), "remove one"},
      {first_players("any_of = " + list_of(2, one)), "move who into each"},
      {"goal = {who = 'taker', exactly = 1}", "unknown word \"taker\""},
      {"goal = {who = 'team', same_as = 'others'}", "same_as"},
      {"goal.any_of = " + list_of(7, one), "the limit is 6"},
      {or_else(""), "needs 2 to 6 goals"},
      {or_else(", {who = 'each', exactly = 'bid'}"), "cannot go inside any_of"},
      {or_else(", {who = 'any', at_least = 1, order = 1}"), "cannot go inside any_of"},
      {or_else(", {any_of = " + list_of(2, one) + "}"), "cannot go inside any_of"}};
  for (const auto& [keys, cure] : cases) {
    const Result<Scenario> read = read_scenario("format = 2\nname = 'x'\n" + keys);
    ASSERT_FALSE(read) << keys;
    EXPECT_EQ(read.error().line, 3) << keys;
    EXPECT_THAT(read.error().message, testing::HasSubstr(cure));
  }
}

}  // namespace
}  // namespace sambiki
