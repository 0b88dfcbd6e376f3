#include "coach/stakes.hpp"

#include "rules/progress.hpp"

namespace sambiki {
std::optional<bool> counts_for(const Table& table, const Goal& goal, SeenPlay play) {
  if (!goal.rounds.contains(table.round())) return false;
  int matching = 0;
  for (const Pose pose : kPoses) {
    matching += goal.matches({{play.colour, play.pose.value_or(pose)}, play.trump}) ? 1 : 0;
  }
  return matching == 0 || matching == kPoseCount ? std::optional(matching > 0) : std::nullopt;
}

Stakes stakes_of(const Table& table, Seat seat, std::optional<SeenPlay> play) {
  Stakes stakes;
  for (const Goal& goal : table.scenario().goals) {
    const Effect effect = effect_of_taking(table, goal, seat, play);
    if (effect == Effect::helps && stakes.helps == nullptr) stakes.helps = &goal;
    if (effect == Effect::breaks && stakes.breaks == nullptr) stakes.breaks = &goal;
  }
  return stakes;
}

}  // namespace sambiki
