#include "room/frames.hpp"

#include <algorithm>
#include <variant>

#include "referee/game.hpp"

namespace sambiki {
namespace {

bool is_opening_move(const Event& event) {
  return std::holds_alternative<Passed>(event) || std::holds_alternative<Took>(event);
}

/// How many events have followed the deal, or the viewer's last move if that is later.
int events_since_own(const std::vector<Event>& events, Viewer viewer) {
  const auto own = [&](const auto& event) {
    if constexpr (requires { event.seat; }) return event.seat == viewer;
    return false;
  };
  const auto last = std::find_if(events.rbegin(), events.rend() - 1,
                                 [&](const Event& event) { return std::visit(own, event); });
  return static_cast<int>(last - events.rbegin());
}

/// How many of the last events a viewer may not have seen happen, however closely they followed.
int unwatched_events(const std::vector<Event>& events, Viewer viewer) {
  const auto plays = std::count_if(events.begin(), events.end(), [](const Event& event) {
    return std::holds_alternative<Played>(event);
  });
  if (plays >= kSeatCount) return std::holds_alternative<Rolled>(events.back()) ? 1 : 0;
  if (events.size() > 1 && is_opening_move(events[1])) return events_since_own(events, viewer);
  const auto by_another = [&](const Event& event) {
    const auto* played = std::get_if<Played>(&event);
    return played != nullptr && played->seat != viewer;
  };
  return std::all_of(events.end() - plays, events.end(), by_another) ? static_cast<int>(plays) : 0;
}

}  // namespace

std::vector<Frame> frames_of(const Record& record, Viewer viewer, std::optional<int> since) {
  const int events = static_cast<int>(record.events.size());
  int first = events - unwatched_events(record.events, viewer);
  if (since && *since < first) first = *since + 1;

  std::vector<Frame> frames;
  if (first >= events) return frames;
  Game game(record.setup);
  for (int made = 0; made < events; ++made) {
    // A deal that is not yet rolled has nothing to draw, but for the end of a pass or a draft.
    const bool moved = made > 0 && is_opening_move(record.events[made - 1]);
    const bool unrolled = game.chance_due() && game.table().tricks().empty() && !moved;
    if (made >= first && !unrolled) frames.push_back({made, game.view(viewer)});
    if (!game.apply(record.events[made])) break;
  }
  return frames;
}

}  // namespace sambiki
