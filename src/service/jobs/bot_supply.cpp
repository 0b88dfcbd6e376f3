#include "service/jobs/bot_supply.hpp"

#include <utility>

namespace sambiki {
namespace {

bool same_bot(const WantedBot& a, const WantedBot& b) {
  return a.kind == b.kind && a.banana_price == b.banana_price &&
         a.setup.bananas == b.setup.bananas && a.setup.scenario->plays_like(*b.setup.scenario);
}

}  // namespace

bool BotSupply::fetch(const WantedBot& wanted, Take take) {
  if (auto bot = cache_.find(wanted.kind, wanted.setup, wanted.banana_price)) {
    take(std::move(bot));
    return true;
  }
  for (Order& order : orders_) {
    if (!same_bot(order.wanted, wanted)) continue;
    order.takers.push_back(std::move(take));
    return true;
  }
  if (orders_.size() >= most_waiting_) return false;

  orders_.push_back({wanted, {std::move(take)}});
  const auto made = std::make_shared<std::shared_ptr<const Bot>>();
  maker_.run(
      [&cache = cache_, wanted, made] {
        *made = cache.get(wanted.kind, wanted.setup, {.banana_price = wanted.banana_price});
      },
      [this, made] {
        const std::vector<Take> takers = std::move(orders_.front().takers);
        orders_.pop_front();
        for (const Take& taker : takers) taker(*made);
      });
  return true;
}

}  // namespace sambiki
