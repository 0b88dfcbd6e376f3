#include "bots/bot_cache.hpp"

#include <algorithm>
#include <iterator>
#include <utility>
#include <vector>

namespace sambiki {

struct BotCache::Entry {
  BotKind kind{};
  std::shared_ptr<const Scenario> scenario;
  int spendable = 0;
  double banana_price = 0;

  std::mutex making;
  std::shared_ptr<const Bot> bot;  ///< Set once, while both mutexes are held.

  [[nodiscard]] bool serves(BotKind wanted, const GameSetup& setup, double price) const {
    return kind == wanted && spendable == setup.scenario->bananas.spendable(setup.bananas) &&
           (spendable == 0 || banana_price == price) && scenario->plays_like(*setup.scenario);
  }
};

std::shared_ptr<const Bot> BotCache::get(BotKind kind, const GameSetup& setup,
                                         const BotOptions& options) {
  const auto entry = find_or_add(kind, setup, options.banana_price);
  const std::lock_guard making(entry->making);
  if (!entry->bot) {
    trim_to(bytes_beside_a_new_bot());
    auto bot = make_bot(kind, *setup.scenario, setup.bananas, options);
    const std::lock_guard lock(mutex_);
    entry->bot = std::move(bot);
  }
  trim();
  return entry->bot;
}

std::shared_ptr<const Bot> BotCache::find(BotKind kind, const GameSetup& setup,
                                          double banana_price) {
  const std::lock_guard lock(mutex_);
  for (auto entry = entries_.begin(); entry != entries_.end(); ++entry) {
    if (!(*entry)->serves(kind, setup, banana_price)) continue;
    entries_.splice(entries_.begin(), entries_, entry);
    return entries_.front()->bot;
  }
  return nullptr;
}

std::size_t BotCache::size() const {
  const std::lock_guard lock(mutex_);
  return entries_.size();
}

std::size_t BotCache::bytes_beside_a_new_bot() const {
  const std::lock_guard lock(mutex_);
  return max_bytes_ - std::min(largest_, max_bytes_ / 2);
}

std::shared_ptr<BotCache::Entry> BotCache::find_or_add(BotKind kind, const GameSetup& setup,
                                                       double banana_price) {
  const std::lock_guard lock(mutex_);
  const auto found = std::find_if(entries_.begin(), entries_.end(), [&](const auto& entry) {
    return entry->serves(kind, setup, banana_price);
  });
  if (found != entries_.end()) {
    entries_.splice(entries_.begin(), entries_, found);
  } else {
    const auto& entry = entries_.emplace_front(std::make_shared<Entry>());
    entry->kind = kind;
    entry->scenario = setup.scenario;
    entry->spendable = setup.scenario->bananas.spendable(setup.bananas);
    entry->banana_price = banana_price;
  }
  return entries_.front();
}

// Bots are measured and destroyed outside the lock, so that `find` never waits for either.
void BotCache::trim_to(std::size_t bytes) {
  // Even a bot with no tables counts for something, which bounds the length of the list.
  constexpr std::size_t kLeastBytes = std::size_t{1} << 20;
  std::vector<std::shared_ptr<Entry>> made;
  {
    const std::lock_guard lock(mutex_);
    std::copy_if(entries_.begin(), entries_.end(), std::back_inserter(made),
                 [](const auto& entry) { return entry->bot != nullptr; });
  }
  // A quarter is set aside for what no bot counts: the heap's gaps, and a search under way.
  std::size_t total = max_bytes_ / 4;
  for (const auto& entry : made) {
    const std::size_t own = std::max(kLeastBytes, entry->bot->bytes());
    total += own;
    const std::lock_guard lock(mutex_);
    largest_ = std::max(largest_, own);
    // The latest stays, unless a later one is being made.
    if (total > bytes && !entries_.empty() && entry != entries_.front()) entries_.remove(entry);
  }
}

}  // namespace sambiki
