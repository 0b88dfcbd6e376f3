#include "cli/threads.hpp"

#include <algorithm>
#include <atomic>
#include <future>
#include <memory>
#include <vector>

#include <boost/asio/post.hpp>
#include <boost/asio/thread_pool.hpp>
#include <boost/asio/use_future.hpp>

namespace sambiki {

Parallel on_threads(int threads) {
  if (threads <= 1) return in_turn;
  const auto pool = std::make_shared<boost::asio::thread_pool>(threads);
  return [threads, pool](std::size_t count, const std::function<void(std::size_t)>& work) {
    if (count <= 1 || pool->get_executor().running_in_this_thread()) return in_turn(count, work);
    std::atomic<std::size_t> next = 0;
    const auto take_items = [&] {
      try {
        for (std::size_t item = next++; item < count; item = next++) work(item);
      } catch (...) {
        next = count;
        throw;
      }
    };
    std::vector<std::future<void>> shares(std::min(static_cast<std::size_t>(threads), count));
    for (auto& share : shares)
      share = boost::asio::post(*pool, boost::asio::use_future(take_items));
    for (auto& share : shares) share.wait();
    for (auto& share : shares) share.get();
  };
}

}  // namespace sambiki
