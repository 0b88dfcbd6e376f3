#pragma once

#include <cstddef>
#include <functional>
#include <list>
#include <memory>
#include <vector>

#include "bots/bot_cache.hpp"
#include "service/jobs/jobs.hpp"

namespace sambiki {

struct WantedBot {
  BotKind kind{};
  GameSetup setup;
  double banana_price = 0;
};

/// Hands out the bots of one cache. Those that it lacks are made in its queue, and nobody who wants
/// a bot that is made already waits for that.
class BotSupply {
 public:
  using Made = Result<std::shared_ptr<const Bot>>;
  using Take = std::function<void(const Made&)>;

  BotSupply(Platform& platform, Queue queue, BotCache& cache, std::size_t most_waiting)
      : platform_(platform), queue_(queue), cache_(cache), most_waiting_(most_waiting) {}

  /// Calls `take` on the service's thread, now or later. It gets `busy` if the bot would have to be
  /// made, and too many others are waiting for that.
  void fetch(const WantedBot& wanted, Take take);

  [[nodiscard]] BotCache& cache() const { return cache_; }

 private:
  struct Order {
    WantedBot wanted;
    std::vector<Take> takers;
  };

  Platform& platform_;
  Queue queue_;
  BotCache& cache_;
  std::size_t most_waiting_;
  /// The first is being made.
  std::list<Order> orders_;
};

}  // namespace sambiki
