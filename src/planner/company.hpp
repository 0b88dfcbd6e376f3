#pragma once

#include "core/seat.hpp"

namespace sambiki {

/// Whom a seat takes the three players for.
struct Company {
  /// Sensible but fallible. The others play as it would.
  SeatSet people{};
  /// Whether a choice tells of the hand that made it, beyond what the rules force.
  bool reads = false;
};

/// The same seats, counted from `start`: as places from the first player, or turns from a leader.
template <class Set>
constexpr Set counted_from(Seat start, SeatSet seats) {
  return Set::from_bits((seats.bits() | seats.bits() << kSeatCount) >> index(start));
}

}  // namespace sambiki
