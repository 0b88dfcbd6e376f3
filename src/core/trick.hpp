#pragma once

#include <array>
#include <cstdint>
#include <optional>

#include "core/monkey.hpp"
#include "core/seat.hpp"

namespace sambiki {

/// Which way a banana turns a monkey, in the order of `Pose`, inverted or not.
enum class Turn : std::uint8_t { none, up, down };

/// Nothing past either end.
constexpr std::optional<Pose> turned(Pose pose, Turn turn) {
  const int next = index(pose) + (turn == Turn::up ? 1 : 0) - (turn == Turn::down ? 1 : 0);
  if (next < 0 || next >= kPoseCount) return std::nullopt;
  return kPoses[next];
}

/// What becomes of those that can be turned.
constexpr PoseSet turned(PoseSet poses, Turn turn) {
  if (turn == Turn::none) return poses;
  return PoseSet::from_bits(turn == Turn::up ? poses.bits() << 1 : poses.bits() >> 1);
}

/// A monkey put on the table.
struct Play {
  Monkey monkey;
  bool trump = false;

  friend constexpr bool operator==(Play, Play) = default;
};

/// A pose's step on the ladder, from 0 for the weakest.
constexpr int rung(Pose pose, bool inverted) {
  return inverted ? kPoseCount - 1 - index(pose) : index(pose);
}

/// The strongest play of a trick wins it, and the later one among equals.
constexpr int strength(Play play, Colour led, bool inverted) {
  const int rank = (play.trump ? 2 : 0) + (play.monkey.colour == led ? 1 : 0);
  return rank * kPoseCount + rung(play.monkey.pose, inverted);
}

/// What set the winner apart from the next best monkey.
enum class WinReason : std::uint8_t { trump, colour, pose, tie };

/// A complete trick.
struct Trick {
  std::array<Play, kSeatCount> plays{};  ///< In the order played.
  Seat leader{};
  Seat winner{};

  static constexpr Trick decide(Seat leader, const std::array<Play, kSeatCount>& plays,
                                bool inverted) {
    const Colour led = plays[0].monkey.colour;
    int best = 0;
    for (int turn = 0; turn < kSeatCount; ++turn) {
      const int ranked = strength(plays[turn], led, inverted) * 4 + turn;
      best = ranked > best ? ranked : best;
    }
    return {plays, leader, after(leader, best % 4)};
  }

  constexpr Colour led() const { return plays[0].monkey.colour; }
  constexpr Play by(Seat seat) const { return plays[distance(leader, seat)]; }
  constexpr Play winning() const { return by(winner); }
  WinReason reason() const;

  friend bool operator==(const Trick&, const Trick&) = default;
};

}  // namespace sambiki
