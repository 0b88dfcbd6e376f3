#include "present/briefing.hpp"

#include <optional>
#include <string_view>

#include "notation/record.hpp"
#include "notation/spelling.hpp"
#include "words/goals.hpp"
#include "words/phrase.hpp"
#include "words/rules.hpp"

namespace sambiki {
namespace {

void write_task_words(JsonWriter& out, const Scenario& scenario, int number) {
  const Task& task = scenario.tasks[number];
  out.begin_object().field("name", task_title(scenario, number)).field("text", task_text(task));
  out.key("goals").begin_array();
  for (const Goal& goal : task.goals) {
    out.begin_object().field("text", sentence(goal_task(goal))).end_object();
  }
  out.end_array().end_object();
}

void write_some_rounds(JsonWriter& out, RoundSet rounds) {
  if (rounds.full()) return;
  out.key("rounds").begin_array();
  for (const int round : members(rounds)) out.value(round + 1);
  out.end_array();
}

void write_rule_colours(JsonWriter& out, ColourSet colours) {
  out.key("colours").begin_array();
  for (const Colour colour : members(colours)) out.value(colour_code(colour));
  out.end_array();
}

/// The rounds or colours that a rule's picture shows.
void write_scope(JsonWriter& out, const TableRules& table, std::string_view topic) {
  if (topic == "signals") write_some_rounds(out, table.signals);
  if (topic == "inverted") write_some_rounds(out, table.inverted);
  if (topic == "no_lead") write_rule_colours(out, table.plays.no_lead);
  if (topic == "trump_colour" && table.plays.trump_colour) {
    write_rule_colours(out, {*table.plays.trump_colour});
  }
}

}  // namespace

void write_briefing(JsonWriter& out, const Scenario& scenario) {
  out.begin_object().field("name", scenario.name);
  out.field("story", scenario.story.empty() ? std::nullopt : std::optional(scenario.story));
  out.key("goals").begin_array();
  for (const Goal& goal : scenario.goals) {
    out.begin_object().field("who", keyword(goal.who));
    out.field("text", goal_text(goal)).field("task", goal_task(goal)).end_object();
  }
  out.end_array().key("tasks").begin_array();
  for (int task = 0; task < static_cast<int>(scenario.tasks.size()); ++task) {
    write_task_words(out, scenario, task);
  }
  out.end_array().key("rules").begin_array();
  for (const RuleText& rule : rule_texts(scenario)) {
    out.begin_object().field("topic", rule.topic).field("text", rule.text);
    if (!rule.pieces.empty()) out.field("pieces", rule.pieces);
    write_scope(out, scenario.table, rule.topic);
    out.end_object();
  }
  out.end_array().end_object();
}

}  // namespace sambiki
