#pragma once

#include <cstddef>
#include <deque>
#include <functional>
#include <map>
#include <string>

#include "bots/bot.hpp"
#include "service/platform.hpp"
#include "service/service.hpp"

namespace sambiki {

/// Decides where and when bots and the coach may think, so that no client can make others wait.
class Thinkers {
 public:
  /// Runs `work` in the background and then `done`, as `Platform::run` does.
  using Queue = std::function<void(std::function<void()> work, std::function<void()> done)>;

  explicit Thinkers(const ServiceParts& parts) : parts_(parts) {}

  /// The campaign's tables are few and stay cached. Any other scenario may need new ones, so such
  /// work takes turns on a single thread; so does `team`, which prepares for much longer.
  Queue for_bot(BotKind kind, const Scenario& scenario);
  /// For work that takes a few milliseconds whatever the scenario.
  Queue for_quick_work();
  Queue for_reviews();

  /// Answers a client's request with `work`'s result, or refuses as `busy` if too many are waiting.
  Result<void> answer(const Queue& queue, const Request& request,
                      std::function<Result<Response>()> work, const Reply& reply);

 private:
  /// Lets jobs onto a lane one at a time.
  class Turnstile {
   public:
    Turnstile(Platform& platform, Lane lane) : platform_(platform), lane_(lane) {}
    Queue queue();

   private:
    void run_first();

    Platform& platform_;
    Lane lane_;
    std::deque<std::pair<std::function<void()>, std::function<void()>>> jobs_;
  };

  const ServiceParts& parts_;
  Turnstile uploads_{parts_.platform, Lane::bots};
  Turnstile teams_{parts_.platform, Lane::reports};
  Turnstile reviews_{parts_.platform, Lane::reports};
  std::map<std::string, std::size_t> questions_by_client_;
  std::size_t questions_ = 0;
};

}  // namespace sambiki
