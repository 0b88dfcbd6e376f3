#include "terminal/progress_bar.hpp"

#include <algorithm>
#include <cstdio>
#include <utility>

#include <fmt/format.h>

#include "system/terminal.hpp"

namespace sambiki {
namespace {

constexpr std::chrono::milliseconds kFirstDraw{300};
constexpr std::chrono::milliseconds kBetweenDraws{100};
constexpr int kBarWidth = 24;

}  // namespace

ProgressBar::ProgressBar(std::string label)
    : label_(std::move(label)),
      on_terminal_(is_terminal(stderr)),
      next_draw_(Clock::now() + kFirstDraw) {}

ProgressBar::~ProgressBar() {
  if (drawn_) std::fputs("\r\x1b[K", stderr);
  std::fflush(stderr);
}

void ProgressBar::update(double done) {
  if (!on_terminal_) return;
  const std::lock_guard lock(mutex_);
  if (Clock::now() < next_draw_) return;
  next_draw_ = Clock::now() + kBetweenDraws;
  drawn_ = true;
  done = std::clamp(done, 0.0, 1.0);
  std::string bar;
  for (int cell = 0; cell < kBarWidth; ++cell) bar += cell + 1 <= done * kBarWidth ? "█" : "░";
  std::fputs(fmt::format("\r{} {} {:3.0f}%", label_, bar, done * 100).c_str(), stderr);
  std::fflush(stderr);
}

}  // namespace sambiki
