#include "server/native_platform.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include <sodium.h>

#include "system/process.hpp"

namespace sambiki {
namespace {

constexpr int kBotNiceness = 5;
constexpr int kReportNiceness = 10;

/// Each lane has three kinds of long job, which the service runs one of a kind at a time: making
/// the campaign's partners, making others, and those others' moves; making teams, reviews, and
/// reports. With a thread to spare for each, they can never hold up the rest of their lane.
unsigned share_of_cores(unsigned divisor) {
  constexpr unsigned kLongJobs = 3;
  return kLongJobs + std::max(1U, std::thread::hardware_concurrency() / divisor);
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

NativePlatform::NativePlatform(Post post, Log& log)
    : post_(std::move(post)),
      log_(log),
      storage_(1, 0),
      bots_(share_of_cores(1), kBotNiceness),
      reports_(share_of_cores(2), kReportNiceness) {}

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

WorkerPool& NativePlatform::pool(Lane lane) {
  if (lane == Lane::storage) return storage_;
  return lane == Lane::bots ? bots_ : reports_;
}

void NativePlatform::run(Lane lane, std::function<void()> work, std::function<void()> done) {
  pool(lane).post([this, work = std::move(work), done = std::move(done)]() mutable {
    std::exchange(work, nullptr)();
    post_(std::exchange(done, nullptr));
  });
}

void NativePlatform::warn(std::string_view event, std::string_view detail) {
  log_.warn(event, {{"detail", detail}});
}

bool NativePlatform::stop() {
  const bool saved = storage_.stop(std::chrono::seconds(5));
  const bool moved = bots_.stop(std::chrono::milliseconds(500));
  const bool reported = reports_.stop(std::chrono::milliseconds(500));
  return saved && moved && reported;
}

}  // namespace sambiki
