#pragma once

#include <deque>
#include <optional>
#include <random>
#include <string>
#include <utility>
#include <vector>

#include "service/platform.hpp"

namespace sambiki {

/// A platform for tests: seeded, with a clock and background work that move only when told to.
class TestPlatform : public Platform {
 public:
  explicit TestPlatform(std::uint64_t seed = 1) : generator_(seed) {}

  std::chrono::milliseconds now() override { return now_ - set_back_; }
  std::chrono::milliseconds steady_now() override { return now_ - kStart; }

  void random_bytes(std::span<std::uint8_t> bytes) override {
    for (std::uint8_t& byte : bytes) byte = static_cast<std::uint8_t>(generator_());
  }

  std::string hash(std::string_view secret) override {
    return std::to_string(std::hash<std::string_view>{}(secret));
  }

  void run(Queue queue, std::function<void()> work, std::function<void()> done) override {
    jobs_.push_back({queue, std::move(work), std::move(done)});
  }

  void warn(std::string_view event, std::string_view /*detail*/) override {
    warnings.emplace_back(event);
  }

  void advance(std::chrono::milliseconds time) { now_ += time; }
  void set_wall_clock_back(std::chrono::milliseconds time) { set_back_ += time; }

  /// Runs the oldest job, if there is one, leaving out those of the `held` queue.
  bool step() {
    for (auto next = jobs_.begin(); next != jobs_.end(); ++next) {
      if (next->queue == held) continue;
      const Job job = std::move(*next);
      jobs_.erase(next);
      job.work();
      job.done();
      return true;
    }
    return false;
  }

  void settle() {
    while (step()) {
    }
  }

  /// Loses the work in hand, as a crash does.
  void drop_jobs() { jobs_.clear(); }

  std::optional<Queue> held;
  std::vector<std::string> warnings;

 private:
  struct Job {
    Queue queue;
    std::function<void()> work;
    std::function<void()> done;
  };

  static constexpr std::chrono::milliseconds kStart{1'700'000'000'000};

  std::mt19937_64 generator_;
  std::chrono::milliseconds now_ = kStart;
  std::chrono::milliseconds set_back_{};
  std::deque<Job> jobs_;
};

}  // namespace sambiki
