#pragma once

#include <array>
#include <cstddef>
#include <memory>
#include <type_traits>
#include <vector>

#include "planner/lanes.hpp"

namespace sambiki {

/// Scratch memory for one search at a time. Its blocks pass from one arena to the next,
/// because fresh pages cost as much as the search itself.
class Arena {
 public:
  /// The most that one `take` may ask for: a trick's 64 poses in every deal fit.
  static constexpr std::size_t kBlockLanes = 8192;

  Arena() = default;
  Arena(const Arena&) = delete;
  Arena& operator=(const Arena&) = delete;
  ~Arena();

  /// Room for `count` values, not initialised, until the next `reset`.
  template <class T>
  T* take(std::size_t count) {
    static_assert(std::is_trivially_destructible_v<T> && alignof(T) <= alignof(Lanes));
    const std::size_t wanted = (count * sizeof(T) + sizeof(Lanes) - 1) / sizeof(Lanes);
    if (in_use_ == 0 || used_ + wanted > kBlockLanes) next_block(wanted);
    void* room = blocks_[in_use_ - 1]->data() + used_;
    used_ += wanted;
    return static_cast<T*>(room);
  }

  template <class T>
  T* zeros(std::size_t count) {
    T* room = take<T>(count);
    std::uninitialized_fill_n(room, count, T{});
    return room;
  }

  void reset() { in_use_ = used_ = 0; }

 private:
  using Block = std::array<Lanes, kBlockLanes>;
  using Blocks = std::vector<std::unique_ptr<Block>>;

  static Blocks* spare_blocks();
  void next_block(std::size_t wanted);

  Blocks blocks_;
  std::size_t in_use_ = 0;
  std::size_t used_ = 0;
};

}  // namespace sambiki
