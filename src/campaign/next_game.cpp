#include "campaign/next_game.hpp"

#include <algorithm>

#include "campaign/journey.hpp"

namespace sambiki {

Result<NextGame> next_game(const Group& group, const Campaign& campaign, Mode mode,
                           std::optional<int> chosen) {
  const Journey journey(group, campaign);
  const Way& way = way_of(mode);
  NextGame plan{.slot = {.campaign = campaign.id, .mode = mode},
                .scenario = {},
                .first = group.first,
                .banana_price = way.banana_price};
  GameSlot& slot = plan.slot;
  switch (way.pick) {
    case ScenarioPick::players:
      slot.number = chosen.value_or(std::min(journey.reached(Mode::sequence), campaign.size()));
      break;
    case ScenarioPick::quick_game: slot.number = campaign.quick; break;
    case ScenarioPick::run: {
      const CampaignRun run = journey.standing().run(mode);
      slot.follows = run.cleared;
      slot.new_run = journey.finished(mode);
      slot.number = slot.new_run ? 1 : journey.reached(mode);
      slot.bananas = slot.new_run ? kMaxBananas : run.bananas;
      const int following = slot.new_run ? 2 : journey.reached(mode, slot.number);
      // After the last scenario there is nothing to keep a banana for.
      if (following > campaign.size() && !way.scores) plan.banana_price = 0;
    }
  }

  return campaign.at(slot.number).map([&](const CampaignScenario* entry) {
    slot.scenario = journey.scenario(slot.number).key;
    slot.edition = journey.scenario(slot.number).edition();
    slot.name = entry->scenario.name;
    plan.scenario = with_group_odds(entry->scenario, group);
    return plan;
  });
}

int spendable_bananas(const NextGame& plan) {
  return plan.scenario.bananas.spendable(plan.slot.bananas);
}

Scenario with_group_odds(Scenario scenario, const Group& group) {
  if (group.rolls && !scenario.odds) {
    Odds odds;
    std::copy(group.rolls->begin(), group.rolls->end(), odds.weights.begin());
    scenario.odds = odds;
  }
  return scenario;
}

}  // namespace sambiki
