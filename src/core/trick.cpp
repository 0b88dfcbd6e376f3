#include "core/trick.hpp"

namespace sambiki {

WinReason Trick::reason() const {
  const Play best = winning();
  bool rivalled = false;
  for (const Seat seat : kSeats) {
    const Play other = by(seat);
    const bool same_rank = best.trump ? other.trump : other.monkey.colour == led();
    if (seat == winner || !same_rank) continue;
    if (other.monkey.pose == best.monkey.pose) return WinReason::tie;
    rivalled = true;
  }
  if (rivalled) return WinReason::pose;
  return best.trump ? WinReason::trump : WinReason::colour;
}

}  // namespace sambiki
