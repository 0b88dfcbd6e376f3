#pragma once

#include <cstddef>
#include <functional>
#include <list>
#include <memory>
#include <vector>

#include "bots/bot_cache.hpp"
#include "service/jobs/turnstile.hpp"

namespace sambiki {

struct WantedBot {
  BotKind kind{};
  GameSetup setup;
  double banana_price = 0;
};

/// Hands out the bots of one cache. Those that it lacks are made in the background, one at a time,
/// and nobody who wants a bot that is made already waits for that.
class BotSupply {
 public:
  using Take = std::function<void(std::shared_ptr<const Bot>)>;

  BotSupply(Platform& platform, Lane lane, BotCache& cache, std::size_t most_waiting)
      : maker_(platform, lane), cache_(cache), most_waiting_(most_waiting) {}

  /// Calls `take` on the service's thread, now or later. Returns false instead if the bot would
  /// have to be made, and too many others are waiting for that.
  bool fetch(const WantedBot& wanted, Take take);

  [[nodiscard]] BotCache& cache() const { return cache_; }

 private:
  struct Order {
    WantedBot wanted;
    std::vector<Take> takers;
  };

  Turnstile maker_;
  BotCache& cache_;
  std::size_t most_waiting_;
  /// The first is being made.
  std::list<Order> orders_;
};

}  // namespace sambiki
