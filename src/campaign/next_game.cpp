#include "campaign/next_game.hpp"

#include <algorithm>
#include <cstddef>

namespace sambiki {
namespace {

/// In sequence a kept banana only helps a later game, and one comes back anyway.
constexpr double kPriceWhenCarried = 0.02;
/// For points a banana costs one point of a win, and a win is worth four or five more than a loss.
/// At the usual chances of winning, it must then add about this much to pay for itself.
constexpr double kPriceWhenScored = 0.15;

double banana_price(Mode mode, bool last_scenario) {
  if (mode == Mode::points) return kPriceWhenScored;
  return continues(mode) && !last_scenario ? kPriceWhenCarried : 0;
}

}  // namespace

int scenario_reached(const CampaignRun& run, const Campaign& campaign) {
  if (run.cleared.empty()) return 1;
  if (const CampaignScenario* cleared = campaign.find_key(run.cleared)) return cleared->number + 1;
  // Its file is gone, so the one that followed it has its number. If it was only renamed, the group
  // plays it again, which is better than skipping one.
  return std::clamp(run.cleared_number, 1, campaign.size() + 1);
}

Result<NextGame> next_game(const Group& group, const Campaign& campaign, Mode mode,
                           std::optional<int> chosen) {
  const CampaignStanding standing = group.standing(campaign.id);
  GameSlot slot{.campaign = campaign.id, .mode = mode};
  if (continues(mode)) {
    const CampaignRun run = standing.run(mode);
    const int reached = scenario_reached(run, campaign);
    slot.follows = run.cleared;
    slot.new_run = reached > campaign.size();
    slot.number = slot.new_run ? 1 : reached;
    slot.bananas = slot.new_run ? kMaxBananas : run.bananas;
  } else if (mode == Mode::quick) {
    slot.number = campaign.quick;
  } else {
    const int reached = scenario_reached(standing.run(Mode::sequence), campaign);
    slot.number = chosen.value_or(std::min(reached, campaign.size()));
  }

  return campaign.at(slot.number).map([&](const CampaignScenario* entry) {
    slot.scenario = entry->key;
    slot.name = entry->scenario.name;
    return NextGame{.slot = slot,
                    .scenario = with_group_odds(entry->scenario, group),
                    .first = group.first,
                    .banana_price = banana_price(mode, slot.number == campaign.size())};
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
