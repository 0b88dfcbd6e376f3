#pragma once

#include <array>
#include <cstdint>

#include "core/enums.hpp"

namespace sambiki {

inline constexpr int kColourCount = 3;
inline constexpr int kPoseCount = 4;
inline constexpr int kKindCount = kColourCount * kPoseCount;
inline constexpr int kMonkeysPerColour = 6;
inline constexpr int kRounds = 6;
inline constexpr int kMaxBananas = 3;

enum class Colour : std::uint8_t { brown, white, grey };

/// From the least acrobatic to the most. Records number them from 1.
enum class Pose : std::uint8_t { back, standing, side, upside_down };

inline constexpr std::array kColours{Colour::brown, Colour::white, Colour::grey};
inline constexpr std::array kPoses{Pose::back, Pose::standing, Pose::side, Pose::upside_down};

template <class T>
using ByColour = EnumMap<Colour, kColourCount, T>;
template <class T>
using ByPose = EnumMap<Pose, kPoseCount, T>;
using ColourSet = EnumSet<Colour, kColourCount>;
using PoseSet = EnumSet<Pose, kPoseCount>;

struct Monkey {
  Colour colour{};
  Pose pose{};

  /// Which of the twelve kinds this is, in the order that hands are written.
  constexpr int kind() const { return index(colour) * kPoseCount + index(pose); }
  static constexpr Monkey of_kind(unsigned kind) {
    return {static_cast<Colour>(kind / kPoseCount), static_cast<Pose>(kind % kPoseCount)};
  }

  friend constexpr bool operator==(Monkey, Monkey) = default;
};

}  // namespace sambiki
