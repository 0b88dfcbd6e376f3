#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "core/rng.hpp"

namespace sambiki {

/// Where a sitting's chance comes from: a seed, or else the system's secure generator.
class Dice {
 public:
  explicit Dice(std::optional<std::uint64_t> seed) : seed_(seed) {}

  /// A generator for one move.
  Rng next();

 private:
  std::optional<std::uint64_t> seed_;
  std::uint64_t drawn_ = 0;
};

/// An id for a group or a game. No seed repeats it, or a second sitting's games would not count.
std::string fresh_id();

}  // namespace sambiki
