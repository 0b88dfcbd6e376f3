#pragma once

#include <chrono>
#include <mutex>
#include <string>

namespace sambiki {

/// A bar on standard error, which wipes itself when it goes. It draws nothing unless that is a
/// terminal, nor for a job too short to wait for. Any thread may update it.
class ProgressBar {
 public:
  explicit ProgressBar(std::string label);
  ProgressBar(const ProgressBar&) = delete;
  ProgressBar& operator=(const ProgressBar&) = delete;
  ~ProgressBar();

  /// `done` is from 0 to 1.
  void update(double done);

 private:
  using Clock = std::chrono::steady_clock;

  std::string label_;
  bool on_terminal_;
  bool drawn_ = false;
  Clock::time_point next_draw_;
  std::mutex mutex_;
};

}  // namespace sambiki
