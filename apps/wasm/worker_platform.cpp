#include "wasm/worker_platform.hpp"

#include <utility>

namespace sambiki {

std::chrono::milliseconds WorkerPlatform::now() {
  const auto since_1970 = std::chrono::system_clock::now().time_since_epoch();
  return std::chrono::duration_cast<std::chrono::milliseconds>(since_1970);
}

std::chrono::milliseconds WorkerPlatform::steady_now() {
  const auto since_start = std::chrono::steady_clock::now().time_since_epoch();
  return std::chrono::duration_cast<std::chrono::milliseconds>(since_start);
}

void WorkerPlatform::random_bytes(std::span<std::uint8_t> bytes) { host_.random_bytes(bytes); }

/// The page keeps every token and secret in this same browser, so a digest would hide nothing.
std::string WorkerPlatform::hash(std::string_view secret) { return "plain:" + std::string(secret); }

void WorkerPlatform::run(Queue queue, std::function<void()> work, std::function<void()> done) {
  jobs_.emplace(queue, Job{std::move(work), std::move(done)});
}

void WorkerPlatform::warn(std::string_view event, std::string_view detail) {
  host_.warn(std::string(event) + ": " + std::string(detail));
}

bool WorkerPlatform::work(Queue last) {
  if (jobs_.empty() || jobs_.begin()->first > last) return false;
  const Job job = std::move(jobs_.begin()->second);
  jobs_.erase(jobs_.begin());
  job.work();
  job.done();
  return true;
}

}  // namespace sambiki
