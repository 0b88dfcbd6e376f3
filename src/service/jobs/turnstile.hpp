#pragma once

#include <deque>
#include <functional>
#include <utility>

#include "service/platform.hpp"

namespace sambiki {

/// Lets jobs onto a lane one at a time, so that together they hold only one of its threads.
class Turnstile {
 public:
  Turnstile(Platform& platform, Lane lane) : platform_(platform), lane_(lane) {}
  Turnstile(const Turnstile&) = delete;
  Turnstile& operator=(const Turnstile&) = delete;

  /// As `Platform::run`.
  void run(std::function<void()> work, std::function<void()> done);

 private:
  void run_first();

  Platform& platform_;
  Lane lane_;
  std::deque<std::pair<std::function<void()>, std::function<void()>>> jobs_;
};

}  // namespace sambiki
