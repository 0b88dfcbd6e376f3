#pragma once

#include <cstddef>
#include <list>
#include <memory>
#include <mutex>

#include "bots/bot.hpp"

namespace sambiki {

/// Shares one bot among all the games that play a scenario alike, and forgets the least recently
/// used when their tables outgrow a bound, which also leaves room for a bot that is being made.
/// Safe on any threads.
class BotCache {
 public:
  static constexpr std::size_t kDefaultBytes = std::size_t{128} << 20;

  explicit BotCache(std::size_t max_bytes = kDefaultBytes) : max_bytes_(max_bytes) {}

  /// Makes the bot on first use: only callers that want that same bot wait for it.
  std::shared_ptr<const Bot> get(BotKind kind, const GameSetup& setup,
                                 const BotOptions& options = {});

  /// The bot if it is made already, or else null. This never waits for one to be made.
  std::shared_ptr<const Bot> find(BotKind kind, const GameSetup& setup, double banana_price);

  /// Forgets bots until the rest fit. Their tables grow as they think, so whoever uses `find` calls
  /// this now and then, on a thread that may wait. `get` does so by itself.
  void trim() { trim_to(max_bytes_); }

  std::size_t size() const;

 private:
  struct Entry;

  /// What may be kept while a bot is made, going by the largest so far.
  std::size_t bytes_beside_a_new_bot() const;
  std::shared_ptr<Entry> find_or_add(BotKind kind, const GameSetup& setup, double banana_price);
  void trim_to(std::size_t bytes);

  std::size_t max_bytes_;
  std::size_t largest_ = 0;  ///< Of the bots held so far.
  mutable std::mutex mutex_;
  std::list<std::shared_ptr<Entry>> entries_;  ///< The most recently used first.
};

}  // namespace sambiki
