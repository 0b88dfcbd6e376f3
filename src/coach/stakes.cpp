#include "coach/stakes.hpp"

#include "rules/progress.hpp"

namespace sambiki {
namespace {

/// The least that the trick is sure to be worth to the goal, in the sense of `worth`.
int sure_worth(const Table& table, const Goal& goal, Seat seat, std::optional<SeenPlay> play) {
  const bool counts = counts_for(table, goal, play).value_or(false);
  if (goal.count == Count::monkeys) {
    int monkeys = counts && !table.has_played(seat) ? 1 : 0;
    for (const SeenPlay earlier : table.trick()) {
      monkeys += counts_for(table, goal, earlier).value_or(false) ? 1 : 0;
    }
    return monkeys;
  }
  const bool known = goal.count == Count::tricks || goal.count == Count::streak ||
                     (play && (goal.count == Count::colours || play->pose));
  if (!counts || !known) return 0;
  // What is unknown of the monkey makes no difference here, so any will do.
  const SeenPlay seen = play.value_or(SeenPlay{});
  const Play winner{{seen.colour, seen.pose.value_or(Pose::back)}, seen.trump};
  return worth(goal, table.round(), Trick{{winner, winner, winner}, seat, seat});
}

}  // namespace

std::optional<bool> counts_for(const Table& table, const Goal& goal, std::optional<SeenPlay> play) {
  if (!goal.rounds.contains(table.round())) return false;
  const bool any_pose = goal.poses == PoseSet::all();
  if (!play) {
    const bool unfiltered = any_pose && goal.colours == ColourSet::all() && !goal.trump;
    return unfiltered ? std::optional(true) : std::nullopt;
  }
  if (!goal.colours.contains(play->colour) || goal.trump.value_or(play->trump) != play->trump) {
    return false;
  }
  if (play->pose) return goal.poses.contains(*play->pose);
  return any_pose ? std::optional(true) : std::nullopt;
}

Stakes stakes_of(const Table& table, Seat seat, std::optional<SeenPlay> play) {
  const Place place = table.place(seat);
  Stakes stakes;
  for (const Goal& goal : table.scenario().goals) {
    if (place_of(goal.who).value_or(place) != place || status(table, goal) != Status::open)
      continue;
    const Tally now = tallies(table, goal)[place];
    const Tally then = counted(goal.count, now, sure_worth(table, goal, seat, play));
    const Span bounds = wanted(goal, table.bid(seat));
    if (then.value > bounds.most) {
      if (goal.who != Who::any && stakes.breaks == nullptr) stakes.breaks = &goal;
    } else if (then.value > now.value && (now.value < bounds.least || !goal.more_than.empty())) {
      if (stakes.helps == nullptr) stakes.helps = &goal;
    }
  }
  return stakes;
}

}  // namespace sambiki
