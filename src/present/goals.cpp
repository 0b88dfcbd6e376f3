#include "present/goals.hpp"

#include <optional>

#include "notation/spelling.hpp"
#include "rules/progress.hpp"

namespace sambiki {
namespace {

void write_standing(JsonWriter& out, const Standing& standing) {
  out.begin_object().field("seat", standing.seat).field("value", standing.value);
  out.field("status", keyword(standing.status));
  out.field("at_least", standing.at_least).field("at_most", standing.at_most);
  if (standing.more_than) out.field("more_than", standing.more_than);
  if (standing.fewer_than) out.field("fewer_than", standing.fewer_than);
  if (standing.same_as) out.field("same_as", standing.same_as);
  out.end_object();
}

JsonWriter& begin_goal(JsonWriter& out, const GoalProgress& goal) {
  out.begin_object().field("status", keyword(goal.status)).key("progress").begin_array();
  for (const Standing& standing : goal.standings) write_standing(out, standing);
  return out.end_array();
}

void write_goal(JsonWriter& out, const GoalProgress& goal) {
  begin_goal(out, goal);
  if (!goal.alternatives.empty()) {
    out.key("alternatives").begin_array();
    for (const GoalProgress& way : goal.alternatives) begin_goal(out, way).end_object();
    out.end_array();
  }
  out.end_object();
}

void write_task(JsonWriter& out, const Table& table, const Task& task, std::optional<Seat> taker) {
  bool met = true;
  bool failed = false;
  out.begin_object().field("taker", taker).key("goals").begin_array();
  for (const Goal& goal : task.goals) {
    const GoalProgress so_far =
        taker ? progress(table, goal.for_place(table.place(*taker))) : GoalProgress{};
    met = met && so_far.status == Status::met;
    failed = failed || so_far.status == Status::failed;
    write_goal(out, so_far);
  }
  const Status unmet = failed ? Status::failed : Status::open;
  out.end_array().field("status", keyword(met ? Status::met : unmet)).end_object();
}

}  // namespace

void write_goal_fields(JsonWriter& out, const Table& table) {
  out.key("goals").begin_array();
  for (const Goal& goal : table.scenario().goals) write_goal(out, progress(table, goal));
  out.end_array().key("tasks").begin_array();
  int number = 0;
  for (const Task& task : table.scenario().tasks) {
    write_task(out, table, task, table.taker(number++));
  }
  out.end_array();
}

}  // namespace sambiki
