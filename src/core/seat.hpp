#pragma once

#include <array>
#include <cstdint>

#include "core/enums.hpp"

namespace sambiki {

inline constexpr int kSeatCount = 3;

/// A chair at the table: 0, 1 and 2, clockwise.
enum class Seat : std::uint8_t { zero, one, two };

/// A seat counted from the scenario's first player. Scenarios speak of places, games of seats.
enum class Place : std::uint8_t { first, second, third };

inline constexpr std::array kSeats{Seat::zero, Seat::one, Seat::two};
inline constexpr std::array kPlaces{Place::first, Place::second, Place::third};

template <class T>
using BySeat = EnumMap<Seat, kSeatCount, T>;
template <class T>
using ByPlace = EnumMap<Place, kSeatCount, T>;
using SeatSet = EnumSet<Seat, kSeatCount>;
using PlaceSet = EnumSet<Place, kSeatCount>;

/// The seat `steps` (0 to 3) clockwise from `seat`.
constexpr Seat after(Seat seat, int steps = 1) {
  const int sum = index(seat) + steps;
  return static_cast<Seat>(sum >= kSeatCount ? sum - kSeatCount : sum);
}

/// How many steps clockwise lead from `from` to `to`.
constexpr int distance(Seat from, Seat to) {
  const int steps = index(to) - index(from);
  return steps < 0 ? steps + kSeatCount : steps;
}

constexpr Seat seat_of(Place place, Seat first) { return after(first, index(place)); }
constexpr Place place_of(Seat seat, Seat first) {
  return static_cast<Place>(distance(first, seat));
}

constexpr SeatSet seats_of(PlaceSet places, Seat first) {
  const unsigned turned = places.bits() << index(first);
  return SeatSet::from_bits(turned | turned >> kSeatCount);
}

}  // namespace sambiki
