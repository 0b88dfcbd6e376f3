#include "service/jobs/thinkers.hpp"

#include <algorithm>
#include <limits>
#include <memory>
#include <utility>

#include "campaign/campaign.hpp"
#include "core/try.hpp"

namespace sambiki {
namespace {

BotKind weaker_than(BotKind kind) {
  if (kind == BotKind::team) return BotKind::partner;
  return kind == BotKind::partner ? BotKind::beginner : BotKind::random;
}

}  // namespace

Thinkers::Thinkers(const ServiceParts& parts)
    : parts_(parts),
      upload_cache_(parts.limits.upload_cache_bytes),
      team_cache_(parts.limits.team_cache_bytes),
      campaign_partners_(parts.platform, Queue::campaign_partners, parts.bots,
                         std::numeric_limits<std::size_t>::max()),
      upload_partners_(parts.platform, Queue::upload_partners, upload_cache_,
                       parts.limits.uploads_waiting),
      teams_(parts.platform, Queue::teams, team_cache_, parts.limits.teams_waiting),
      questions_(parts.platform, parts.limits.questions) {}

bool Thinkers::in_campaign(const Scenario& scenario) const {
  const auto& known = parts_.campaign.scenarios;
  return std::any_of(known.begin(), known.end(), [&](const CampaignScenario& entry) {
    return entry.scenario.plays_like(scenario);
  });
}

BotCache& Thinkers::partners_of(const Scenario& scenario) const {
  return (in_campaign(scenario) ? campaign_partners_ : upload_partners_).cache();
}

template <typename Work, typename Done>
void Thinkers::with_bot(const WantedBot& wanted, const Work& work, Done done) {
  const bool known = in_campaign(*wanted.setup.scenario);
  BotSupply& partners = known ? campaign_partners_ : upload_partners_;
  BotSupply& supply = wanted.kind == BotKind::team ? teams_ : partners;
  supply.fetch(wanted, [this, known, work, done, &cache = supply.cache()](const auto& bot) {
    if (!bot) return done(fail(bot.error()));
    const auto think = [work, &cache, bot = *bot] {
      auto outcome = work(*bot, cache);
      cache.trim();
      return outcome;
    };
    run_job(parts_.platform, known ? Queue::moves : Queue::upload_moves, think, done);
  });
}

void Thinkers::choose(const WantedBot& wanted, SeatSet kin, const SeatView& view, const Rng& rng,
                      const std::function<void(const Move&)>& done) {
  // The view points at the scenario, which `wanted` keeps alive if the room leaves it meanwhile.
  const auto think = [wanted, kin, view, rng](const Bot& bot, BotCache&) -> Result<Move> {
    Rng own = rng;
    return bot.choose_among(kin, view, own);
  };
  const auto settle = [this, wanted, kin, view, rng, done](const Result<Move>& move) {
    if (move) return done(*move);
    parts_.platform.warn("bots_overloaded", name_of(wanted.kind));
    WantedBot weaker = wanted;
    weaker.kind = weaker_than(wanted.kind);
    if (weaker.kind == wanted.kind) return done(*view.legal().begin());
    choose(weaker, kin, view, rng, done);
  };
  if (wanted.kind == BotKind::team || wanted.kind == BotKind::partner) {
    return with_bot(wanted, think, settle);
  }
  const auto afresh = [wanted, think, &cache = parts_.bots] {
    return think(*make_bot(wanted.kind, *wanted.setup.scenario, wanted.setup.bananas), cache);
  };
  run_job(parts_.platform, Queue::moves, afresh, settle);
}

Result<void> Thinkers::consult(const GameSetup& setup, double banana_price, const Request& request,
                               const std::function<Result<Response>(BotCache&)>& work,
                               const Reply& reply) {
  const auto answer = questions_.admit(request.client, reply);
  SAMBIKI_TRY(answer);
  with_bot(
      {BotKind::partner, setup, banana_price},
      [work](const Bot&, BotCache& cache) { return work(cache); }, *answer);
  return {};
}

}  // namespace sambiki
