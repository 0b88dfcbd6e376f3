#include "present/briefing.hpp"

#include "notation/spelling.hpp"
#include "words/goals.hpp"
#include "words/rules.hpp"

namespace sambiki {

void write_briefing(JsonWriter& out, const Scenario& scenario) {
  out.begin_object().field("name", scenario.name);
  out.field("story", scenario.story.empty() ? std::nullopt : std::optional(scenario.story));
  out.key("goals").begin_array();
  for (const Goal& goal : scenario.goals) {
    out.begin_object().field("who", keyword(goal.who));
    out.field("text", goal_text(goal)).field("task", goal_task(goal)).end_object();
  }
  out.end_array().key("tasks").begin_array();
  for (int number = 0; const Task& task : scenario.tasks) {
    out.begin_object().field("name", task_title(scenario, number++));
    out.field("named", !task.name.empty())
        .field("text", task_text(task))
        .key("goals")
        .begin_array();
    for (const Goal& goal : task.goals)
      out.begin_object().field("text", goal_task(goal)).end_object();
    out.end_array().end_object();
  }
  out.end_array().key("rules").begin_array();
  for (const RuleText& rule : rule_texts(scenario)) {
    out.begin_object().field("topic", rule.topic).field("text", rule.text);
    if (!rule.pieces.empty()) out.field("pieces", rule.pieces);
    out.end_object();
  }
  out.end_array().end_object();
}

}  // namespace sambiki
