#pragma once

#include "core/parallel.hpp"

namespace sambiki {

inline constexpr int kMaxThreads = 256;

/// Shares each job among up to `threads` threads. A job begun from inside
/// another runs on its own thread alone. An exception stops the job and reaches the caller.
Parallel on_threads(int threads);

}  // namespace sambiki
