#include "lab/failure.hpp"

#include <numeric>

#include "referee/game.hpp"

namespace sambiki {

std::optional<Failure> failure_of(const Record& record) {
  const std::vector<Goal>& goals = record.setup.scenario->goals;
  const Table end = replay(record).value().table();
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
