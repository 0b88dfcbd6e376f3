#include "service/jobs/turnstile.hpp"

namespace sambiki {

void Turnstile::run(std::function<void()> work, std::function<void()> done) {
  jobs_.emplace_back(std::move(work), std::move(done));
  if (jobs_.size() == 1) run_first();
}

void Turnstile::run_first() {
  platform_.run(lane_, std::move(jobs_.front().first), [this] {
    const std::function<void()> done = std::move(jobs_.front().second);
    jobs_.pop_front();
    if (!jobs_.empty()) run_first();
    done();
  });
}

}  // namespace sambiki
