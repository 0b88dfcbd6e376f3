#include "server/native_platform.hpp"

#include <array>
#include <thread>
#include <utility>

#include <boost/asio/post.hpp>
#include <sodium.h>

#include "system/process.hpp"

namespace sambiki {
namespace {

/// Saving keeps pace with the network, then comes what a table waits for, and then the rest.
int niceness_of(Queue queue) {
  if (queue <= Queue::groups) return 0;
  return queue <= Queue::upload_partners ? 5 : 10;
}

}  // namespace

std::chrono::milliseconds system_time() {
  return std::chrono::duration_cast<std::chrono::milliseconds>(
      std::chrono::system_clock::now().time_since_epoch());
}

std::chrono::milliseconds steady_time() {
  return std::chrono::duration_cast<std::chrono::milliseconds>(
      std::chrono::steady_clock::now().time_since_epoch());
}

NativePlatform::NativePlatform(Post post, Log& log) : post_(std::move(post)), log_(log) {
  keep_heap_tight();
  for (std::size_t queue = 0; queue < kQueueCount; ++queue) {
    pools_.emplace_back(static_cast<Queue>(queue) == Queue::moves ? usable_cores() : 1);
  }
}

void NativePlatform::random_bytes(std::span<std::uint8_t> bytes) {
  secure_random(std::as_writable_bytes(bytes));
}

// Tokens are long and random, so a fast hash is enough: there is no dictionary to try.
std::string NativePlatform::hash(std::string_view secret) {
  std::array<unsigned char, crypto_generichash_BYTES> digest{};
  crypto_generichash(digest.data(), digest.size(),
                     reinterpret_cast<const unsigned char*>(secret.data()), secret.size(), nullptr,
                     0);
  std::array<char, 2 * crypto_generichash_BYTES + 1> hex{};
  return sodium_bin2hex(hex.data(), hex.size(), digest.data(), digest.size());
}

void NativePlatform::run(Queue queue, std::function<void()> work, std::function<void()> done) {
  auto job = [this, queue, work = std::move(work), done = std::move(done)]() mutable {
    thread_local bool lowered = false;
    if (!std::exchange(lowered, true)) lower_thread_priority(niceness_of(queue));
    ++running_;
    std::exchange(work, nullptr)();
    post_(std::exchange(done, nullptr));
    // The long jobs are those that drop bots from a cache, or read large files.
    if (queue >= Queue::campaign_partners && queue < Queue::gauges) return_freed_memory();
    --running_;
  };
  boost::asio::post(pools_.at(static_cast<std::size_t>(queue)), std::move(job));
}

void NativePlatform::warn(std::string_view event, std::string_view detail) {
  log_.warn(event, {{"detail", detail}});
}

bool NativePlatform::stop() {
  using namespace std::chrono_literals;
  for (auto& pool : pools_) pool.stop();
  pools_.at(static_cast<std::size_t>(Queue::storage)).join();
  for (auto left = 500ms; left > 0ms && running_ > 0; left -= 10ms)
    std::this_thread::sleep_for(10ms);
  return running_ == 0;
}

}  // namespace sambiki
