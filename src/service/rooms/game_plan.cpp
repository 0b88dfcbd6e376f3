#include "service/rooms/game_plan.hpp"

#include <utility>

#include <nlohmann/json.hpp>

#include "core/try.hpp"
#include "notation/scenario.hpp"
#include "service/challenges/challenge_rooms.hpp"
#include "service/groups/groups.hpp"
#include "service/platform.hpp"
#include "service/rooms/fields.hpp"

namespace sambiki {
namespace {

Result<GamePlan> plan_any_game(const ServiceParts& parts, const RoomOptions& options,
                               const ScenarioChoice& choice) {
  if (!options.group) {
    return GamePlan{
        .start = {{choice.scenario, options.first.value_or(Seat::zero), options.bananas}, {}},
        .by_lots = !options.first,
        .terms = {.number = choice.number}};
  }
  return Groups(parts.groups, parts.campaign)
      .next(options.group->id, options.group->mode, choice.number)
      .map([&](const NextGame& next) { return plan_for_group(next, options.first); });
}

Result<GamePlan> if_refereeable(GamePlan plan) {
  SAMBIKI_TRY(refereeable(*plan.start.setup.scenario));
  return plan;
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
  if (options.challenge()) return plan_challenge(parts, options);
  return plan_any_game(parts, options, choice).and_then(if_refereeable);
}

Result<GamePlan> plan_practice(Record record, int events) {
  if (static_cast<std::size_t>(events) > record.events.size()) {
    return fail("bad_request.event", {{"events", record.events.size()}});
  }
  record.events.resize(static_cast<std::size_t>(events));
  const auto game = replay(record);
  SAMBIKI_TRY(game);
  if (game->over()) return fail(to_error(Breach::game_over));
  return GamePlan{.start = std::move(record), .terms = {.practice_from = events}};
}

Result<GamePlan> foresee_next(const ServiceParts& parts, const HostedRoom& hosted) {
  if (hosted.options.challenge()) return plan_challenge(parts, hosted.options);
  const auto events = hosted.terms.practice_from;
  if (events && !hosted.chosen) return plan_practice(hosted.room.record(), *events);
  const ScenarioChoice again{hosted.terms.number, hosted.room.setup().scenario};
  auto plan = plan_any_game(parts, hosted.options, hosted.chosen.value_or(again));
  // The group may have removed that scenario from its own campaign.
  if (!plan && plan.error().code == "no_such_scenario")
    return plan_any_game(parts, hosted.options, {});
  return plan;
}

Result<GamePlan> plan_next(const ServiceParts& parts, const HostedRoom& hosted) {
  return foresee_next(parts, hosted).and_then(if_refereeable);
}

bool outdated(const ServiceParts& parts, const HostedRoom& hosted) {
  const auto& slot = hosted.terms.slot;
  if (!hosted.options.group || !slot) return false;
  if (hosted.options.challenge()) return challenge_moved_on(parts, hosted);
  const auto plan = plan_game(parts, hosted.options, {.number = slot->number});
  if (!plan) return true;
  const GameSlot& due = *plan->terms.slot;
  return due.campaign != slot->campaign || due.number != slot->number ||
         due.follows != slot->follows || due.bananas != slot->bananas ||
         due.new_run != slot->new_run ||
         *plan->start.setup.scenario != *hosted.room.setup().scenario;
}

void drop_deleted_group(const ServiceParts& parts, HostedRoom& hosted) {
  if (!hosted.options.group) return;
  const auto group = parts.groups.group(hosted.options.group->id);
  if (group || group.error().code != "no_such_group") return;
  // Without the group, a number would be taken for one of the usual campaign.
  if (hosted.terms.slot && hosted.terms.slot->campaign != parts.campaign.id) {
    hosted.terms.number.reset();
  }
  hosted.options.group.reset();
  hosted.options.group_deleted = true;
  hosted.terms.slot.reset();
  hosted.chosen.reset();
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
  const bool first_game = room.phase() == RoomPhase::lobby;
  if (room.phase() == RoomPhase::playing) return {};
  if (first_game ? !room.seating.full() : !room.seating.all_ready()) return {};

  drop_deleted_group(parts, hosted);
  Rng rng = fresh_rng(parts.platform);
  // The group may have played elsewhere while the room waited for its people.
  if (first_game && !outdated(parts, hosted)) {
    room.start_if_full(rng);
    return {};
  }
  const auto planned = plan_next(parts, hosted);
  if (!planned && !first_game) {
    room.seating.clear_ready();
    return {};
  }
  SAMBIKI_TRY(planned);
  const GamePlan plan = confirm(*planned, parts.platform);
  hosted.terms = plan.terms;
  hosted.chosen.reset();
  return begin_next(room, plan, rng);
}

}  // namespace sambiki
