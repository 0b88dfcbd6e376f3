#pragma once

#include <functional>

#include "service/jobs/bot_supply.hpp"
#include "service/service.hpp"

namespace sambiki {

/// Decides which bots think in which queue, so that no client can make others wait.
///
/// Making a bot takes far longer than any of its moves, so the two never share a queue. There are
/// three supplies, each with its own cache: the campaign's partners, those of all other scenarios,
/// and teams. So neither an upload nor a team can delay or evict the first.
class Thinkers {
 public:
  explicit Thinkers(const ServiceParts& parts);

  /// Has a bot choose its move. If that bot cannot be had, the next weaker kind chooses this one,
  /// so that the table goes on. The seats of `kin` hold the wanted kind.
  void choose(const WantedBot& wanted, SeatSet kin, const SeatView& view, const Rng& rng,
              const std::function<void(const Move&)>& done);

  /// Answers a request that asks a `partner` about one move. The cache holds that bot by then.
  Result<void> consult(const GameSetup& setup, double banana_price, const Request& request,
                       const std::function<Result<Response>(BotCache&)>& work, const Reply& reply);

  /// Where a scenario's partners are kept. Any thread may ask.
  [[nodiscard]] BotCache& partners_of(const Scenario& scenario) const;

  /// Hints, reviews, replays and checks.
  Backlog& questions() { return questions_; }

 private:
  [[nodiscard]] bool in_campaign(const Scenario& scenario) const;

  /// Runs `work(const Bot&, BotCache&) -> Result<T>` as a job, once the bot is made.
  template <typename Work, typename Done>
  void with_bot(const WantedBot& wanted, const Work& work, Done done);

  const ServiceParts& parts_;
  BotCache upload_cache_;
  BotCache team_cache_;
  BotSupply campaign_partners_;
  BotSupply upload_partners_;
  BotSupply teams_;
  Backlog questions_;
};

}  // namespace sambiki
