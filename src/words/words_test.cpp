#include <string>

#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include "notation/record.hpp"
#include "testing/golden.hpp"
#include "testing/random_games.hpp"
#include "testing/scenarios.hpp"
#include "words/goals.hpp"
#include "words/names.hpp"
#include "words/rules.hpp"

namespace sambiki {
namespace {

/// A line for each language that every answer carries.
std::string lines_of(const Text& text) {
  std::string lines;
  for (const Json& words : JsonWriter().value(text).tree())
    lines += words.get<std::string>() + "\n";
  return lines;
}

TEST(Words, OfGoals) {
  expect_golden("src/words/golden/goals.txt", [](const std::string& keys) {
    const Goal goal = scenario_with("goal = [{" + keys + "}]").goals.at(0);
    return lines_of(goal_text(goal) + verbatim(" | ") + goal_task(goal));
  });
}

TEST(Words, OfRules) {
  expect_golden("src/words/golden/rules.txt", [](std::string keys) {
    if (!keys.starts_with("goal")) keys += "\ngoal = [{who='each', count='tricks', exactly=2}]";
    std::string lines;
    for (const RuleText& rule : rule_texts(scenario_with(keys))) lines += lines_of(rule.text);
    return lines;
  });
}

TEST(Words, OfMoves) {
  expect_golden("src/words/golden/moves.txt", [](const std::string& move) {
    return lines_of(move_text(move_from_json(Json::parse(move), Seat::zero).value()));
  });
}

// A key that is put together from a keyword has no message until somebody writes one.
TEST(Words, LeaveNoKeyOrBlankShowingInAnyLanguage) {
  Rng rng(1);
  for (int trial = 0; trial < 300; ++trial) {
    const Scenario scenario = random_scenario(rng);
    Text all;
    for (const Goal& goal : scenario.goals) all = all + goal_text(goal) + goal_task(goal);
    for (const Task& task : scenario.tasks) all = all + task_text(task) + goal_text(task.goals[0]);
    for (const RuleText& rule : rule_texts(scenario)) all = all + rule.text + rule.pieces;
    for (const auto& [tag, words] : all.versions()) {
      ASSERT_THAT(words, testing::Not(testing::ContainsRegex("\\w:\\w"))) << tag;
      ASSERT_EQ(words.find('{'), std::string::npos) << words;
    }
  }
}

}  // namespace
}  // namespace sambiki
