#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <type_traits>
#include <vector>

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

/// Scratch memory for one search at a time, kept from one to the next.
class Arena {
 public:
  /// Room for `count` values, not initialised, until the next `reset`.
  template <class T>
  T* take(std::size_t count) {
    static_assert(std::is_trivially_destructible_v<T> && alignof(T) <= alignof(Lanes));
    const std::size_t wanted = (count * sizeof(T) + sizeof(Lanes) - 1) / sizeof(Lanes);
    while (block_ < blocks_.size() && used_ + wanted > blocks_[block_].size) {
      ++block_;
      used_ = 0;
    }
    if (block_ == blocks_.size()) {
      const std::size_t size = std::max(wanted, kBlockLanes);
      blocks_.push_back({Memory(new Lanes[size]), size});
    }
    void* room = blocks_[block_].lanes.get() + used_;
    used_ += wanted;
    return static_cast<T*>(room);
  }

  template <class T>
  T* zeros(std::size_t count) {
    T* room = take<T>(count);
    std::uninitialized_fill_n(room, count, T{});
    return room;
  }

  void reset() { block_ = used_ = 0; }

 private:
  using Memory = std::unique_ptr<Lanes[]>;  // NOLINT(*-avoid-c-arrays): a vector would clear it.
  struct Block {
    Memory lanes;
    std::size_t size;
  };
  static constexpr std::size_t kBlockLanes = 4096;

  std::vector<Block> blocks_;
  std::size_t block_ = 0;
  std::size_t used_ = 0;
};

}  // namespace sambiki
