#include "referee/projection.hpp"

#include <algorithm>

#include "rules/table.hpp"

namespace sambiki {
namespace {

/// Names every kind of event and has no default, so a new kind does not compile until someone
/// decides who sees it.
struct Projector {
  const Table& table;
  Viewer viewer;
  int plays_in_the_light;  ///< The plays of complete tricks that are still to come.

  SeenEvent operator()(const Dealt& dealt) const {
    SeenDealt seen;
    for (const Seat seat : kSeats) {
      const Split split = dealt.splits[seat];
      const bool hidden = table.sight_of_roll(viewer, seat) == Sight::nothing;
      seen.hands[seat] = hidden ? SeenHand::hidden(split.size()) : SeenHand::of(split);
    }
    return seen;
  }

  SeenEvent operator()(const Bid& bid) const { return bid; }

  SeenEvent operator()(const Rolled& rolled) const {
    SeenRolled seen;
    for (const Seat seat : kSeats) {
      seen.hands[seat] = SeenHand::of(rolled.hands[seat], table.sight_of_roll(viewer, seat));
    }
    return seen;
  }

  SeenEvent operator()(const Said& said) const {
    if (table.hears(viewer, said.seat)) return SeenSaid{said.seat, said.signal};
    return SeenSaid{said.seat, std::nullopt};
  }

  SeenEvent operator()(const Shown& shown) const {
    return SeenShown{shown.seat, SeenHand::of(shown.hand, table.sight_of_show(viewer, shown.seat))};
  }

  SeenEvent operator()(const Rerolled& rerolled) const {
    const Sight sight = table.sight_of_roll(viewer, rerolled.seat);
    return SeenRerolled{rerolled.seat, SeenHand::of(rerolled.hand, sight)};
  }

  SeenEvent operator()(const Played& played) {
    const bool seen = plays_in_the_light-- > 0 || table.sees_play(viewer, played.seat);
    return SeenPlayed{played.seat, seen ? SeenPlay::of(played.play) : SeenPlay::boxed(played.play)};
  }
};

}  // namespace

SeenRecord project(const Record& record, Viewer viewer) {
  const auto plays = static_cast<int>(
      std::count_if(record.events.begin(), record.events.end(),
                    [](const Event& event) { return std::holds_alternative<Played>(event); }));
  const Table table(record.setup);
  Projector projector{table, viewer, plays - plays % kSeatCount};
  SeenRecord seen{record.setup, viewer};
  seen.events.reserve(record.events.size());
  for (const Event& event : record.events) seen.events.push_back(std::visit(projector, event));
  return seen;
}

}  // namespace sambiki
