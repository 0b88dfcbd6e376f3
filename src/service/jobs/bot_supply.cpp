#include "service/jobs/bot_supply.hpp"

#include <utility>

namespace sambiki {
namespace {

bool same_bot(const WantedBot& a, const WantedBot& b) {
  return a.kind == b.kind && a.banana_price == b.banana_price &&
         a.setup.bananas == b.setup.bananas && a.setup.scenario->plays_like(*b.setup.scenario);
}

}  // namespace

void BotSupply::fetch(const WantedBot& wanted, Take take) {
  if (auto bot = cache_.find(wanted.kind, wanted.setup, wanted.banana_price)) {
    return take(std::move(bot));
  }
  for (Order& order : orders_) {
    if (same_bot(order.wanted, wanted)) return order.takers.push_back(std::move(take));
  }
  if (orders_.size() >= most_waiting_) return take(fail(too_busy()));

  orders_.push_back({wanted, {std::move(take)}});
  run_job(
      platform_, queue_,
      [&cache = cache_, wanted]() -> Made {
        return cache.get(wanted.kind, wanted.setup, {.banana_price = wanted.banana_price});
      },
      [this](const Made& made) {
        const std::vector<Take> takers = std::move(orders_.front().takers);
        orders_.pop_front();
        for (const Take& taker : takers) taker(made);
      });
}

}  // namespace sambiki
