#pragma once

#include <cstdint>

namespace sambiki {

/// One number for each pose of the leader's monkey, worked on together. Sixteen bytes is the width
/// that SSE2, NEON and WebAssembly all have, so every build computes the same bits.
using Lanes = float __attribute__((vector_size(16)));
/// The result of comparing `Lanes`: all ones where true.
using LaneMask = std::int32_t __attribute__((vector_size(16)));

inline Lanes splat(float value) { return Lanes{value, value, value, value}; }
inline float total(Lanes lanes) { return (lanes[0] + lanes[1]) + (lanes[2] + lanes[3]); }
inline Lanes where(LaneMask mask, Lanes lanes) {
  return __builtin_bit_cast(Lanes, mask & __builtin_bit_cast(LaneMask, lanes));
}
inline Lanes larger(Lanes a, Lanes b) { return where(a > b, a) + where(~(a > b), b); }

}  // namespace sambiki
