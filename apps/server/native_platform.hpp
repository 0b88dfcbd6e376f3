#pragma once

#include <atomic>
#include <chrono>
#include <deque>
#include <functional>

#include <boost/asio/thread_pool.hpp>

#include "server/log.hpp"
#include "service/platform.hpp"

namespace sambiki {

std::chrono::milliseconds system_time();
std::chrono::milliseconds steady_time();

/// The system's clock, libsodium's generator and hash, and a pool of threads for each queue.
class NativePlatform : public Platform {
 public:
  /// Runs a function on the service's thread. Any thread may call it.
  using Post = std::function<void(std::function<void()>)>;

  NativePlatform(Post post, Log& log);

  std::chrono::milliseconds now() override { return system_time(); }
  std::chrono::milliseconds steady_now() override { return steady_time(); }
  void random_bytes(std::span<std::uint8_t> bytes) override;
  std::string hash(std::string_view secret) override;
  void run(Queue queue, std::function<void()> work, std::function<void()> done) override;
  void warn(std::string_view event, std::string_view detail) override;

  /// Starts no more work, and says whether all that was under way has ended.
  bool stop();

 private:
  Post post_;
  Log& log_;
  std::atomic<int> running_ = 0;
  std::deque<boost::asio::thread_pool> pools_;
};

}  // namespace sambiki
