#include "service/jobs/thinkers.hpp"

#include <algorithm>
#include <limits>
#include <memory>
#include <utility>

#include "campaign/campaign.hpp"
#include "core/try.hpp"

namespace sambiki {
namespace {

auto too_busy() {
  return fail("busy", "The server has too much to work out just now. Try again in a moment.");
}

Thinkers::Queue queue_at(Turnstile& turnstile) {
  return [&turnstile](std::function<void()> work, std::function<void()> done) {
    turnstile.run(std::move(work), std::move(done));
  };
}

void reply_from(const Thinkers::Queue& queue, std::function<Result<Response>()> work,
                const Reply& reply) {
  const auto outcome = std::make_shared<Result<Response>>();
  queue([outcome, work = std::move(work)] { *outcome = work(); },
        [outcome, reply] { reply(*outcome ? std::move(**outcome) : refusal(outcome->error())); });
}

}  // namespace

Thinkers::Thinkers(const ServiceParts& parts)
    : parts_(parts),
      upload_cache_(parts.limits.upload_cache_bytes),
      team_cache_(parts.limits.team_cache_bytes),
      campaign_partners_(parts.platform, Lane::bots, parts.bots,
                         std::numeric_limits<std::size_t>::max()),
      upload_partners_(parts.platform, Lane::bots, upload_cache_, parts.limits.uploads_waiting),
      teams_(parts.platform, Lane::reports, team_cache_, parts.limits.teams_waiting) {}

bool Thinkers::in_campaign(const Scenario& scenario) const {
  const auto& known = parts_.campaign.scenarios;
  return std::any_of(known.begin(), known.end(), [&](const CampaignScenario& entry) {
    return entry.scenario.plays_like(scenario);
  });
}

BotCache& Thinkers::partners_of(const Scenario& scenario) const {
  return (in_campaign(scenario) ? campaign_partners_ : upload_partners_).cache();
}

bool Thinkers::fetch(const WantedBot& wanted,
                     const std::function<void(const Queue&, std::shared_ptr<const Bot>)>& take) {
  const bool known = in_campaign(*wanted.setup.scenario);
  BotSupply& partners = known ? campaign_partners_ : upload_partners_;
  BotSupply& supply = wanted.kind == BotKind::team ? teams_ : partners;
  const Queue lane = known ? for_quick_work() : queue_at(upload_moves_);
  const Queue queue = [lane, &cache = supply.cache()](auto work, auto done) {
    lane(
        [&cache, work = std::move(work)] {
          work();
          cache.trim();
        },
        std::move(done));
  };
  return supply.fetch(wanted, [queue, take](auto bot) { take(queue, std::move(bot)); });
}

void Thinkers::choose(WantedBot wanted, const SeatView& view, const Rng& rng,
                      const std::function<void(const Move&)>& done) {
  // The view points at the scenario, which the room may have left by the time that this runs.
  const auto think = [scenario = wanted.setup.scenario, view, rng, done](
                         const Queue& queue, std::shared_ptr<const Bot> bot) {
    const auto move = std::make_shared<Move>();
    queue([scenario, view, rng = rng, move,
           bot = std::move(bot)]() mutable { *move = bot->choose(view, rng); },
          [move, done] { done(*move); });
  };
  while (wanted.kind == BotKind::team || wanted.kind == BotKind::partner) {
    if (fetch(wanted, think)) return;
    parts_.platform.warn("bots_overloaded", name_of(wanted.kind));
    wanted.kind = wanted.kind == BotKind::team ? BotKind::partner : BotKind::beginner;
  }
  think(for_quick_work(), make_bot(wanted.kind, *wanted.setup.scenario, wanted.setup.bananas));
}

Thinkers::Queue Thinkers::for_quick_work() {
  return [this](std::function<void()> work, std::function<void()> done) {
    parts_.platform.run(Lane::bots, std::move(work), std::move(done));
  };
}

Thinkers::Queue Thinkers::for_reviews() { return queue_at(reviews_); }

Result<void> Thinkers::admit(const std::string& client) const {
  const auto waiting = questions_by_client_.find(client);
  const std::size_t own = waiting == questions_by_client_.end() ? 0 : waiting->second;
  if (questions_ >= parts_.limits.questions || own >= parts_.limits.questions_per_client) {
    return too_busy();
  }
  return {};
}

Reply Thinkers::counted(const std::string& client, const Reply& reply) {
  ++questions_;
  ++questions_by_client_[client];
  return [this, client, reply](Response response) {
    --questions_;
    if (--questions_by_client_[client] == 0) questions_by_client_.erase(client);
    reply(std::move(response));
  };
}

Result<void> Thinkers::answer(const Queue& queue, const Request& request,
                              std::function<Result<Response>()> work, const Reply& reply) {
  SAMBIKI_TRY(admit(request.client));
  reply_from(queue, std::move(work), counted(request.client, reply));
  return {};
}

Result<void> Thinkers::consult(const GameSetup& setup, double banana_price, const Request& request,
                               const std::function<Result<Response>(BotCache&)>& work,
                               const Reply& reply) {
  SAMBIKI_TRY(admit(request.client));
  const Reply settle = counted(request.client, reply);
  const auto ask = [&cache = partners_of(*setup.scenario), work] { return work(cache); };
  const bool fetched =
      fetch({BotKind::partner, setup, banana_price},
            [ask, settle](const Queue& queue, const auto&) { reply_from(queue, ask, settle); });
  if (!fetched) settle(refusal(too_busy().value()));
  return {};
}

}  // namespace sambiki
