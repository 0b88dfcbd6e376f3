#include "rules/bids.hpp"

#include <vector>

#include "rules/progress.hpp"

namespace sambiki {

std::optional<BidSum> bid_sum(const Table& table) {
  const std::vector<Goal> goals = table.goals();
  for (const Goal& model : goals) {
    Measure tricks;
    tricks.rounds = model.rounds;
    PlaceSet bound;
    for (const Goal& goal : goals) {
      if (goal.exactly_bid && static_cast<const Measure&>(goal) == tricks) {
        const auto place = place_of(goal.who);
        bound = bound | (place ? PlaceSet{*place} : PlaceSet::all());
      }
    }
    if (!bound.full()) continue;
    BidSum sum{tricks.rounds.size(), tricks.rounds.size()};
    for (const Seat seat : kSeats) sum.left -= table.bid(seat).value_or(0);
    sum.last = table.to_move() == table.seat(Place::third);
    return sum;
  }
  return std::nullopt;
}

bool bid_loses(Table table, int amount) {
  table.note_bid(amount);
  return doomed(table);
}

}  // namespace sambiki
