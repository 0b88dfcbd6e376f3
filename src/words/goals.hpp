#pragma once

#include "rules/scenario.hpp"
#include "words/filters.hpp"

namespace sambiki {

/// A whole sentence: "Each player must win exactly 2 tricks."
Text goal_text(const Goal& goal);

/// The same without its subject or full stop, to put beside a name: "Win exactly 2 tricks".
/// An `any_of` whose goals are for different players keeps their subjects.
Text goal_task(const Goal& goal);

/// A task's name, which is its author's text, or else "Task 2".
Text task_title(const Scenario& scenario, int task);

/// Its goals, a sentence each: "Win exactly 2 tricks. Don't win the last trick."
Text task_text(const Task& task);

}  // namespace sambiki
