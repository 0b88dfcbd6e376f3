#include "cli/threads.hpp"

#include <algorithm>
#include <atomic>
#include <future>
#include <vector>

namespace sambiki {
namespace {

using Work = std::function<void(std::size_t)>;

bool& inside_job() {
  thread_local bool inside = false;
  return inside;
}

void take_items(std::atomic<std::size_t>& next, std::size_t count, const Work& work) {
  inside_job() = true;
  try {
    for (std::size_t item = next++; item < count; item = next++) work(item);
  } catch (...) {
    next = count;
    inside_job() = false;
    throw;
  }
  inside_job() = false;
}

}  // namespace

Parallel on_threads(int threads) {
  return [threads](std::size_t count, const Work& work) {
    const std::size_t used = std::min(static_cast<std::size_t>(threads), count);
    if (used <= 1 || inside_job()) return in_turn(count, work);
    std::atomic<std::size_t> next = 0;
    const auto share = [&] { take_items(next, count, work); };
    std::vector<std::future<void>> helpers;
    while (helpers.size() + 1 < used) helpers.push_back(std::async(std::launch::async, share));
    share();
    for (std::future<void>& helper : helpers) helper.get();
  };
}

}  // namespace sambiki
