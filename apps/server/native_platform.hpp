#pragma once

#include <chrono>
#include <functional>

#include "server/log.hpp"
#include "server/worker_pool.hpp"
#include "service/platform.hpp"

namespace sambiki {

std::chrono::milliseconds system_time();
std::chrono::milliseconds steady_time();

/// The system's clock, libsodium's generator and hash, and a pool of threads for each lane.
class NativePlatform : public Platform {
 public:
  /// Runs a function on the service's thread. Any thread may call it.
  using Post = std::function<void(std::function<void()>)>;

  NativePlatform(Post post, Log& log);

  std::chrono::milliseconds now() override { return system_time(); }
  std::chrono::milliseconds steady_now() override { return steady_time(); }
  void random_bytes(std::span<std::uint8_t> bytes) override;
  std::string hash(std::string_view secret) override;
  void run(Lane lane, std::function<void()> work, std::function<void()> done) override;
  void warn(std::string_view event, std::string_view detail) override;

  /// Starts no more work, and says whether all that was under way has ended.
  bool stop();

 private:
  WorkerPool& pool(Lane lane);

  Post post_;
  Log& log_;
  WorkerPool storage_;
  WorkerPool bots_;
  WorkerPool reports_;
};

}  // namespace sambiki
