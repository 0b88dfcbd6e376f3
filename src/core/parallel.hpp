#pragma once

#include <cstddef>
#include <functional>

namespace sambiki {

/// Calls `work(0)` to `work(count - 1)`, in any order and on any threads, and returns when all are
/// done. The libraries own no threads: a shell that has some lends them through this.
using Parallel =
    std::function<void(std::size_t count, const std::function<void(std::size_t)>& work)>;

/// Told the share of a long job that is done, from 0 to 1, on the thread that began the job. It may
/// be empty. It may throw, which abandons the job.
using Progress = std::function<void(double done)>;

/// The `Parallel` of a program with one thread.
inline void in_turn(std::size_t count, const std::function<void(std::size_t)>& work) {
  for (std::size_t item = 0; item < count; ++item) work(item);
}

/// Runs a `Parallel` job in up to `stages` parts, and reports after each.
inline void in_stages(const Parallel& parallel, std::size_t count, std::size_t stages,
                      const Progress& progress, const std::function<void(std::size_t)>& work) {
  if (!progress) stages = 1;
  for (std::size_t stage = 0; stage < stages; ++stage) {
    const std::size_t first = count * stage / stages;
    parallel(count * (stage + 1) / stages - first, [&](std::size_t item) { work(first + item); });
    if (progress) progress(static_cast<double>(stage + 1) / static_cast<double>(stages));
  }
}

}  // namespace sambiki
