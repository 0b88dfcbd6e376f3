#pragma once

#include <map>

#include "service/platform.hpp"
#include "wasm/host.hpp"

namespace sambiki {

/// A platform with one thread: background work waits in queues until the engine asks for it.
class WorkerPlatform : public Platform {
 public:
  explicit WorkerPlatform(Host& host) : host_(host) {}

  std::chrono::milliseconds now() override;
  std::chrono::milliseconds steady_now() override;
  void random_bytes(std::span<std::uint8_t> bytes) override;
  std::string hash(std::string_view secret) override;
  void run(Queue queue, std::function<void()> work, std::function<void()> done) override;
  void warn(std::string_view event, std::string_view detail) override;

  [[nodiscard]] bool has_work() const { return !jobs_.empty(); }
  /// Runs the oldest of the most urgent jobs, from no queue after `last`. False if there is none.
  bool work(Queue last);

 private:
  struct Job {
    std::function<void()> work;
    std::function<void()> done;
  };

  Host& host_;
  std::multimap<Queue, Job> jobs_;
};

}  // namespace sambiki
