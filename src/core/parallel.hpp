#pragma once

#include <cstddef>
#include <functional>

namespace sambiki {

/// Calls `work(0)` to `work(count - 1)`, in any order and on any threads, and returns when all are
/// done. The libraries own no threads: a shell that has some lends them through this.
using Parallel =
    std::function<void(std::size_t count, const std::function<void(std::size_t)>& work)>;

/// The `Parallel` of a program with one thread.
inline void in_turn(std::size_t count, const std::function<void(std::size_t)>& work) {
  for (std::size_t item = 0; item < count; ++item) work(item);
}

}  // namespace sambiki
