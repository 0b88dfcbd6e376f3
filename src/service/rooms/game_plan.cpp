#include "service/rooms/game_plan.hpp"

#include <utility>

#include <nlohmann/json.hpp>

#include "core/try.hpp"
#include "notation/scenario.hpp"
#include "service/groups/groups.hpp"
#include "service/platform.hpp"
#include "service/rooms/fields.hpp"

namespace sambiki {
namespace {

GamePlan plan_from(std::shared_ptr<const Scenario> scenario, std::optional<Seat> first, int bananas,
                   GameTerms terms) {
  return {.start = {{std::move(scenario), first.value_or(Seat::zero), bananas}, {}},
          .by_lots = !first,
          .terms = std::move(terms)};
}

}  // namespace

Result<ScenarioChoice> read_choice(const ServiceParts& parts, const RoomOptions& options,
                                   const Field& scenario) {
  if (scenario.json().is_object() && !options.group) {
    return scenario_from_json(scenario.json()).map([](const Scenario& read) {
      return ScenarioChoice{.scenario = std::make_shared<const Scenario>(read)};
    });
  }
  const int number = read_counter(scenario);
  if (options.group) return ScenarioChoice{.number = number};
  return parts.campaign.at(number).map([&](const CampaignScenario* entry) {
    return ScenarioChoice{number, std::make_shared<const Scenario>(entry->scenario)};
  });
}

Result<GamePlan> plan_game(const ServiceParts& parts, const RoomOptions& options,
                           const ScenarioChoice& choice) {
  if (!options.group) {
    return plan_from(choice.scenario, options.first, options.bananas, {.number = choice.number});
  }
  const auto plan = Groups(parts.groups, parts.campaign)
                        .next(options.group->id, options.group->mode, choice.number);
  SAMBIKI_TRY(plan);
  return plan_from(
      std::make_shared<const Scenario>(plan->scenario), plan->first ? plan->first : options.first,
      plan->slot.bananas,
      {.number = plan->slot.number, .banana_price = plan->banana_price, .slot = plan->slot});
}

Result<GamePlan> plan_practice(Record record, int events) {
  if (static_cast<std::size_t>(events) > record.events.size()) {
    return fail("bad_request", "\"event\" is past the end of the record, which has " +
                                   std::to_string(record.events.size()) + " events.");
  }
  record.events.resize(static_cast<std::size_t>(events));
  const auto game = replay(record);
  SAMBIKI_TRY(game);
  if (game->over()) return fail(to_error(Breach::game_over));
  return GamePlan{.start = std::move(record), .terms = {.practice_from = events}};
}

Result<GamePlan> plan_next(const ServiceParts& parts, const HostedRoom& hosted) {
  if (hosted.chosen) return plan_game(parts, hosted.options, *hosted.chosen);
  if (const auto events = hosted.terms.practice_from) {
    return plan_practice(hosted.room.record(), *events);
  }
  return plan_game(parts, hosted.options, {hosted.terms.number, hosted.room.setup().scenario});
}

GamePlan confirm(GamePlan plan, Platform& platform) {
  if (std::exchange(plan.by_lots, false)) {
    plan.start.setup.first = static_cast<Seat>(random_below(platform, kSeatCount));
  }
  plan.terms.id = random_token(platform);
  return plan;
}

Result<void> begin_if_due(const ServiceParts& parts, HostedRoom& hosted) {
  Room& room = hosted.room;
  if (room.phase() == RoomPhase::playing) return {};
  Rng rng = fresh_rng(parts.platform);
  room.start_if_full(rng);
  if (room.phase() != RoomPhase::over || !room.seating.all_ready()) return {};

  const auto planned = plan_next(parts, hosted);
  SAMBIKI_TRY(planned);
  GamePlan plan = confirm(*planned, parts.platform);
  hosted.terms = std::move(plan.terms);
  hosted.chosen.reset();
  return room.play_next(std::move(plan.start), rng);
}

}  // namespace sambiki
