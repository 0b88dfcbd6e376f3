#include "service/thinkers.hpp"

#include <algorithm>
#include <memory>
#include <utility>

#include "campaign/campaign.hpp"

namespace sambiki {

Thinkers::Queue Thinkers::Turnstile::queue() {
  return [this](std::function<void()> work, std::function<void()> done) {
    jobs_.emplace_back(std::move(work), std::move(done));
    if (jobs_.size() == 1) run_first();
  };
}

void Thinkers::Turnstile::run_first() {
  platform_.run(lane_, std::move(jobs_.front().first), [this] {
    const std::function<void()> done = std::move(jobs_.front().second);
    jobs_.pop_front();
    if (!jobs_.empty()) run_first();
    done();
  });
}

Thinkers::Queue Thinkers::for_bot(BotKind kind, const Scenario& scenario) {
  if (kind == BotKind::team) return teams_.queue();
  const auto& known = parts_.campaign.scenarios;
  const bool quick = kind != BotKind::partner ||
                     std::any_of(known.begin(), known.end(), [&](const CampaignScenario& entry) {
                       return entry.scenario.plays_like(scenario);
                     });
  return quick ? for_quick_work() : uploads_.queue();
}

Thinkers::Queue Thinkers::for_quick_work() {
  return [this](std::function<void()> work, std::function<void()> done) {
    parts_.platform.run(Lane::bots, std::move(work), std::move(done));
  };
}

Thinkers::Queue Thinkers::for_reviews() { return reviews_.queue(); }

Result<void> Thinkers::answer(const Queue& queue, const Request& request,
                              std::function<Result<Response>()> work, const Reply& reply) {
  const auto waiting = questions_by_client_.find(request.client);
  if (questions_ >= parts_.limits.questions ||
      (waiting != questions_by_client_.end() &&
       waiting->second >= parts_.limits.questions_per_client)) {
    return fail("busy", "The server has too much to work out just now. Try again in a moment.");
  }
  ++questions_;
  ++questions_by_client_[request.client];
  const auto outcome = std::make_shared<Result<Response>>();
  queue([outcome, work = std::move(work)] { *outcome = work(); },
        [this, outcome, reply, client = request.client] {
          --questions_;
          if (--questions_by_client_[client] == 0) questions_by_client_.erase(client);
          reply(*outcome ? std::move(**outcome) : refusal(outcome->error()));
        });
  return {};
}

}  // namespace sambiki
