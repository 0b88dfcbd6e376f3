#pragma once

#include <array>

#include "core/monkey.hpp"

namespace sambiki {

/// The chance that a hand holds none of a set of poses in one colour, by the set's bits. Multiplied
/// over the colours, these give the chance of any choice without listing a single roll: the best
/// monkey in hand is the k-th best kind when the better kinds are missed and the k-th is not.
template <class Real>
class Misses {
 public:
  using Row = std::array<Real, 1U << kPoseCount>;

  explicit Misses(const ByPose<double>& chances) {
    for (unsigned poses = 0; poses < held_.size(); ++poses) {
      double one = 0;
      for (const Pose pose : kPoses) {
        if (!PoseSet::from_bits(poses).contains(pose)) one += chances[pose];
      }
      double all = 1;
      for (Row& row : rolling_) {
        row[poses] = static_cast<Real>(all);
        all *= one;
      }
      for (unsigned held = 0; held < held_.size(); ++held) {
        held_[held][poses] = (held & poses) == 0 ? 1 : 0;
      }
    }
  }

  /// For `count` monkeys that nobody has seen land.
  const Row& rolling(int count) const { return rolling_[count]; }
  /// For monkeys known to lie in these poses.
  const Row& held(PoseSet poses) const { return held_[poses.bits()]; }

 private:
  std::array<Row, kMonkeysPerColour + 1> rolling_{};
  std::array<Row, 1U << kPoseCount> held_{};
};

}  // namespace sambiki
