#include "coach/team_plan.hpp"

#include <vector>

#include "coach/reason_words.hpp"
#include "rules/progress.hpp"
#include "words/phrase.hpp"

namespace sambiki {

TeamPlan team_plan(const Lookout& lookout, const SeatView& common) {
  const Prospects prospects = lookout.prospects(common);
  TeamPlan plan{common.table.round(), !prospects.winnable() || doomed(common.table)};
  if (plan.hopeless) return plan;
  for (const Seat seat : kSeats) {
    if (prospects.must_take(seat)) plan.taker = seat;
    if (prospects.must_stay_out(seat)) plan.stay_out.insert(seat);
    if (prospects.may_take.contains(seat)) plan.needs[seat] = prospects.needs[seat];
  }
  // A seat that is bound to take the trick does not need telling.
  if (plan.taker && plan.stay_out.empty()) plan.taker.reset();
  return plan;
}

TeamPlan team_plan(const SeatView& common) {
  const Table& table = common.table;
  if (table.phase() == Phase::talk || table.phase() == Phase::play) {
    return team_plan(Lookout(table), common);
  }
  return {table.round(), doomed(table)};
}

Text plan_text(const TeamPlan& plan, const BySeat<Text>& names) {
  if (plan.hopeless) return phrase("coach:plan.hopeless");
  if (plan.taker) return phrase("coach:plan.taker", {{"name", names[*plan.taker]}});
  std::vector<Text> needy;
  Text barred;
  for (const Seat seat : kSeats) {
    if (plan.needs[seat] > 0) {
      needy.push_back(
          phrase("coach:plan.need", {{"name", names[seat]}, {"count", plan.needs[seat]}}));
    }
    if (plan.stay_out.contains(seat))
      barred = phrase("coach:plan.stay_out", {{"name", names[seat]}});
  }
  const Text line = in_sequence(
      {needy.empty() ? Text{} : phrase("coach:plan.needs", {{"list", all_of(needy)}}), barred});
  return line.empty() ? phrase("coach:plan.free") : line;
}

}  // namespace sambiki
