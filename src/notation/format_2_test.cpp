#include <string>

#include <gmock/gmock.h>
#include <gtest/gtest.h>
#include <nlohmann/json.hpp>

#include "notation/record.hpp"
#include "testing/scenarios.hpp"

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

}  // namespace
}  // namespace sambiki
