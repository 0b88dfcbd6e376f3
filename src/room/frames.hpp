#pragma once

#include <optional>
#include <vector>

#include "rules/event.hpp"
#include "rules/view.hpp"

namespace sambiki {

/// What a viewer saw after the first so many events of a game.
struct Frame {
  int events = 0;
  SeatView view;
};

/// The moments that led to the end of `record`, oldest first, which a screen would otherwise miss:
/// a finished trick, since the next roll is made along with it; and the pass, the draft and the
/// first trick until the viewer's turn, since bots lead before anybody looks. With `since`, also
/// every moment after that many events. `record` must be legal.
std::vector<Frame> frames_of(const Record& record, Viewer viewer,
                             std::optional<int> since = std::nullopt);

}  // namespace sambiki
