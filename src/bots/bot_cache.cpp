#include "bots/bot_cache.hpp"

#include <algorithm>

namespace sambiki {

struct BotCache::Entry {
  BotKind kind{};
  std::shared_ptr<const Scenario> scenario;
  int spendable = 0;
  double banana_price = 0;

  std::mutex making;
  std::shared_ptr<const Bot> bot;  ///< Set once, while both mutexes are held.
};

std::shared_ptr<const Bot> BotCache::get(BotKind kind, const GameSetup& setup,
                                         const BotOptions& options) {
  const auto entry = find_or_add(kind, setup, options.banana_price);
  const std::lock_guard making(entry->making);
  auto bot = entry->bot ? entry->bot : make_bot(kind, *setup.scenario, setup.bananas, options);
  const std::lock_guard lock(mutex_);
  entry->bot = bot;
  trim();
  return bot;
}

std::size_t BotCache::size() const {
  const std::lock_guard lock(mutex_);
  return entries_.size();
}

std::shared_ptr<BotCache::Entry> BotCache::find_or_add(BotKind kind, const GameSetup& setup,
                                                       double banana_price) {
  const int spendable = setup.scenario->bananas.spendable(setup.bananas);
  const double price = spendable > 0 ? banana_price : 0;
  const std::lock_guard lock(mutex_);
  const auto found = std::find_if(entries_.begin(), entries_.end(), [&](const auto& entry) {
    return entry->kind == kind && entry->spendable == spendable && entry->banana_price == price &&
           entry->scenario->plays_like(*setup.scenario);
  });
  if (found != entries_.end()) {
    entries_.splice(entries_.begin(), entries_, found);
  } else {
    const auto& entry = entries_.emplace_front(std::make_shared<Entry>());
    entry->kind = kind;
    entry->scenario = setup.scenario;
    entry->spendable = spendable;
    entry->banana_price = price;
  }
  return entries_.front();
}

void BotCache::trim() {
  // Even a bot with no tables counts for something, which bounds the length of the list.
  constexpr std::size_t kLeastBytes = std::size_t{1} << 20;
  std::size_t total = 0;
  for (auto entry = entries_.begin(); entry != entries_.end();) {
    total += std::max(kLeastBytes, (*entry)->bot ? (*entry)->bot->bytes() : 0);
    const bool keep = total <= max_bytes_ || entry == entries_.begin();
    entry = keep ? std::next(entry) : entries_.erase(entry);
  }
}

}  // namespace sambiki
