#include "referee/projection.hpp"

#include <variant>

#include "rules/table.hpp"

namespace sambiki {
namespace {

/// Names every kind of event and has no default, so a new kind does not compile until someone
/// decides who sees it.
struct Projector {
  Table table;  ///< It has had all the passes, and the rolls so far: all that masks depend on.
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

  SeenEvent operator()(const Passed& passed) const {
    if (table.sees_pass(viewer, passed.seat)) return SeenPassed{passed.seat, passed.colour};
    return SeenPassed{passed.seat, std::nullopt};
  }

  SeenEvent operator()(const Took& took) const { return took; }

  SeenEvent operator()(const Bid& bid) const { return bid; }

  SeenEvent operator()(const Rolled& rolled) {
    table.note_roll();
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

  SeenEvent operator()(const Told& told) const {
    if (table.hears(viewer, told.seat)) return SeenTold{told.seat, told.colour, told.count};
    return SeenTold{told.seat, std::nullopt};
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
    return SeenPlayed{played.seat, seen ? SeenPlay::of(played.play) : SeenPlay::boxed(played.play),
                      played.turn};
  }
};

}  // namespace

SeenRecord project(const Record& record, Viewer viewer) {
  Table table(record.setup);
  int plays = 0;
  for (const Event& event : record.events) {
    if (std::holds_alternative<Passed>(event)) table.note_pass();
    if (std::holds_alternative<Played>(event)) ++plays;
  }
  Projector projector{table, viewer, plays - plays % kSeatCount};
  SeenRecord seen{record.setup, viewer};
  seen.events.reserve(record.events.size());
  for (const Event& event : record.events) seen.events.push_back(std::visit(projector, event));
  return seen;
}

}  // namespace sambiki
