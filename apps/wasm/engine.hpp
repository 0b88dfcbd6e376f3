#pragma once

#include <memory>

#include "bots/bot_cache.hpp"
#include "campaign/campaign.hpp"
#include "wasm/host.hpp"

namespace sambiki {

/// The service for one browser tab. Each call also finishes all the saving that it causes, so
/// between calls the documents hold everything, and what is left waiting only reads.
class Engine {
 public:
  Engine(Host& host, Campaign campaign);
  Engine(const Engine&) = delete;
  Engine& operator=(const Engine&) = delete;
  ~Engine();

  void request(int id, Request request);
  void watch(int id, const Request& request);
  void unwatch(int id);

  /// Whether slow work is waiting, such as a bot's move.
  [[nodiscard]] bool busy() const;
  /// Does one piece of it.
  void work();

  /// Forgets its watches, its waiting work and all that it has read, for when another tab has
  /// changed the documents. Bots keep what they have worked out.
  void restart();

 private:
  struct Session;

  void finish_saving();

  Host& host_;
  Campaign campaign_;
  BotCache bots_;
  std::unique_ptr<Session> session_;
};

}  // namespace sambiki
