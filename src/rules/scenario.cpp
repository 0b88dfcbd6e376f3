#include "rules/scenario.hpp"

#include <algorithm>

namespace sambiki {

ByPose<double> Odds::chances() const {
  // Dividing by the largest first keeps the sum of huge weights finite.
  const double largest = *std::max_element(weights.begin(), weights.end());
  ByPose<double> scaled = weights;
  double sum = 0;
  for (double& weight : scaled) sum += weight /= largest;
  for (double& weight : scaled) weight /= sum;
  return scaled;
}

PlaceSet Scenario::bidders() const {
  PlaceSet places;
  for (const Goal& goal : goals) {
    if (!goal.exactly_bid) continue;
    const auto place = place_of(goal.who);
    places = places | (place ? PlaceSet{*place} : PlaceSet::all());
  }
  return places;
}

bool Scenario::ordered() const {
  return std::any_of(goals.begin(), goals.end(),
                     [](const Goal& goal) { return goal.order.has_value(); });
}

bool Scenario::plays_like(const Scenario& other) const {
  // Naming every member means that a new one does not compile until it is compared.
  const auto& [any_name, any_story, its_bananas, its_table, its_odds, its_goals] = other;
  return bananas == its_bananas && table == its_table && goals == its_goals &&
         odds.value_or(Odds{}) == its_odds.value_or(Odds{});
}

}  // namespace sambiki
