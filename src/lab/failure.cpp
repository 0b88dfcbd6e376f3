#include "lab/failure.hpp"

#include <numeric>

#include "referee/game.hpp"
#include "words/goals.hpp"

namespace sambiki {

std::vector<Text> numbered_goals(const Scenario& scenario) {
  std::vector<Text> texts;
  texts.reserve(scenario.goals.size());
  for (const Goal& goal : scenario.goals) texts.push_back(goal_text(goal));
  for (std::size_t task = 0; task < scenario.tasks.size(); ++task) {
    for (const Goal& goal : scenario.tasks[task].goals) {
      texts.push_back(task_title(scenario, static_cast<int>(task)) + verbatim(": ") +
                      task_text({{}, {goal}}));
    }
  }
  return texts;
}

std::optional<Failure> failure_of(const Record& record) {
  const Table end = replay(record).value().table();
  const std::vector<Goal> goals = end.goals();
  Failure failure;
  for (std::size_t goal = 0; goal < goals.size(); ++goal) {
    if (status(end, goals[goal]) == Status::failed) failure.unmet.push_back(goal);
  }
  if (failure.unmet.empty()) return std::nullopt;

  Game game(record.setup);
  for (const Event& event : record.events) {
    if (game.table().phase() == Phase::roll) {
      for (const std::size_t goal : failure.unmet) {
        if (status(game.table(), goals[goal]) == Status::failed) failure.first.push_back(goal);
      }
      if (!failure.first.empty()) break;
    }
    if (!game.apply(event)) break;
  }
  failure.round = game.table().round();
  if (failure.first.empty()) failure.first = failure.unmet;
  return failure;
}

std::uint64_t GoalFailures::first() const {
  return std::accumulate(first_in_round.begin(), first_in_round.end(), std::uint64_t{0});
}

}  // namespace sambiki
