#pragma once

#include <cstddef>
#include <functional>
#include <map>
#include <string>

#include "service/jobs/bot_supply.hpp"
#include "service/service.hpp"

namespace sambiki {

/// Decides where and when bots and the coach may think, so that no client can make others wait.
///
/// Making a bot takes far longer than any of its moves, so the two never share a queue. There are
/// three supplies, each with its own cache and one thread: the campaign's partners, those of all
/// other scenarios, and teams. So neither an upload nor a team can delay or evict the first.
class Thinkers {
 public:
  /// Runs `work` in the background and then `done`, as `Platform::run` does.
  using Queue = std::function<void(std::function<void()> work, std::function<void()> done)>;

  explicit Thinkers(const ServiceParts& parts);

  /// Has a bot choose its move. If too many bots are waiting to be made, the next weaker kind
  /// chooses this one, so that the table goes on.
  void choose(WantedBot wanted, const SeatView& view, const Rng& rng,
              const std::function<void(const Move&)>& done);

  /// Answers a client's request with `work`'s result, or refuses as `busy` if too many are waiting.
  Result<void> answer(const Queue& queue, const Request& request,
                      std::function<Result<Response>()> work, const Reply& reply);

  /// The same for work that asks a `partner` about one move. Its cache holds that bot by then.
  Result<void> consult(const GameSetup& setup, double banana_price, const Request& request,
                       const std::function<Result<Response>(BotCache&)>& work, const Reply& reply);

  /// For work that takes a few milliseconds whatever the scenario.
  Queue for_quick_work();
  Queue for_reviews();

  /// Where a scenario's partners are kept. Any thread may ask.
  [[nodiscard]] BotCache& partners_of(const Scenario& scenario) const;

 private:
  [[nodiscard]] bool in_campaign(const Scenario& scenario) const;
  [[nodiscard]] Result<void> admit(const std::string& client) const;
  /// Counts a question until the reply that this returns is called.
  Reply counted(const std::string& client, const Reply& reply);
  /// Fetches a `partner` or a `team`, and gives it with the queue in which it may think.
  bool fetch(const WantedBot& wanted,
             const std::function<void(const Queue&, std::shared_ptr<const Bot>)>& take);

  const ServiceParts& parts_;
  BotCache upload_cache_;
  BotCache team_cache_;
  BotSupply campaign_partners_;
  BotSupply upload_partners_;
  BotSupply teams_;
  Turnstile upload_moves_{parts_.platform, Lane::bots};
  Turnstile reviews_{parts_.platform, Lane::reports};
  std::map<std::string, std::size_t> questions_by_client_;
  std::size_t questions_ = 0;
};

}  // namespace sambiki
