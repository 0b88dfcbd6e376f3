#pragma once

#include <array>
#include <bit>
#include <cstdint>

namespace sambiki {

/// A bijective scramble of 64 bits: the finaliser of SplitMix64.
constexpr std::uint64_t scramble(std::uint64_t bits) {
  bits = (bits ^ bits >> 30) * 0xBF58476D1CE4E5B9ULL;
  bits = (bits ^ bits >> 27) * 0x94D049BB133111EBULL;
  return bits ^ bits >> 31;
}

/// xoshiro256** (Blackman and Vigna). The standard distributions differ between libraries, and a
/// seed must give the same game natively and in a browser.
///
/// It is not secure. A real game makes a new one from secure entropy for each move.
class Rng {
 public:
  using Entropy = std::array<std::uint64_t, 4>;

  /// Streams of one seed are independent: one for each game of a simulation, say.
  constexpr explicit Rng(std::uint64_t seed, std::uint64_t stream = 0) {
    std::uint64_t counter = scramble(scramble(seed + kGolden) + stream);
    for (auto& word : state_) word = scramble(counter += kGolden);
  }
  constexpr explicit Rng(const Entropy& entropy) : state_(entropy) {
    if ((state_[0] | state_[1] | state_[2] | state_[3]) == 0) state_[0] = kGolden;
  }

  constexpr std::uint64_t next() {
    const std::uint64_t result = std::rotl(state_[1] * 5, 7) * 9;
    const std::uint64_t shifted = state_[1] << 17;
    state_[2] ^= state_[0];
    state_[3] ^= state_[1];
    state_[1] ^= state_[2];
    state_[0] ^= state_[3];
    state_[2] ^= shifted;
    state_[3] = std::rotl(state_[3], 45);
    return result;
  }

  /// From 0 to `bound - 1`. For bounds of the size used here the bias is under one in 10^7.
  constexpr int below(int bound) {
    return static_cast<int>((next() >> 32) * static_cast<std::uint64_t>(bound) >> 32);
  }

  /// In [0, 1).
  constexpr double unit() { return static_cast<double>(next() >> 11) * 0x1p-53; }

 private:
  static constexpr std::uint64_t kGolden = 0x9E3779B97F4A7C15ULL;

  Entropy state_{};
};

}  // namespace sambiki
