#include "rules/scenario.hpp"

#include <algorithm>

namespace sambiki {
namespace {

bool has_bid(const std::vector<Goal>& goals) {
  return std::any_of(goals.begin(), goals.end(), [](const Goal& goal) { return goal.exactly_bid; });
}

bool has_order(const std::vector<Goal>& goals) {
  return std::any_of(goals.begin(), goals.end(),
                     [](const Goal& goal) { return goal.order.has_value(); });
}

}  // namespace

ByPose<double> Odds::chances() const {
  // Dividing by the largest first keeps the sum of huge weights finite.
  const double largest = *std::max_element(weights.begin(), weights.end());
  ByPose<double> scaled = weights;
  double sum = 0;
  for (double& weight : scaled) sum += weight /= largest;
  for (double& weight : scaled) weight /= sum;
  return scaled;
}

std::vector<Goal> Scenario::goals_with(const Takers& takers) const {
  std::vector<Goal> all = goals;
  for (int task = 0; task < static_cast<int>(tasks.size()); ++task) {
    for (const Place place : kPlaces) {
      if (!takers[place].contains(task)) continue;
      for (const Goal& goal : tasks[task].goals) all.push_back(goal.for_place(place));
    }
  }
  return all;
}

Scenario Scenario::drafted(const Takers& takers) const {
  return {name, story, bananas, table, odds, goals_with(takers), {}, house_rules};
}

PlaceSet Scenario::bidders(const Takers& takers) const {
  PlaceSet places;
  for (const Goal& goal : goals) {
    if (!goal.exactly_bid) continue;
    const auto place = place_of(goal.who);
    places = places | (place ? PlaceSet{*place} : PlaceSet::all());
  }
  for (int task = 0; task < static_cast<int>(tasks.size()); ++task) {
    for (const Place place : kPlaces) {
      if (takers[place].contains(task) && has_bid(tasks[task].goals)) places.insert(place);
    }
  }
  return places;
}

bool Scenario::ordered() const {
  return has_order(goals) || std::any_of(tasks.begin(), tasks.end(),
                                         [](const Task& task) { return has_order(task.goals); });
}

bool Scenario::plays_like(const Scenario& other) const {
  // Naming every member means that a new one does not compile until it is compared.
  const auto& [any_name, any_story, its_bananas, its_table, its_odds, its_goals, its_tasks,
               its_house_rules] = other;
  const auto alike = [](const Task& a, const Task& b) { return a.goals == b.goals; };
  return bananas == its_bananas && table == its_table && goals == its_goals &&
         odds.value_or(Odds{}) == its_odds.value_or(Odds{}) && house_rules == its_house_rules &&
         std::equal(tasks.begin(), tasks.end(), its_tasks.begin(), its_tasks.end(), alike);
}

Result<void> refereeable(const Scenario& scenario) {
  if (scenario.house_rules.empty()) return {};
  return fail("house_rules");
}

}  // namespace sambiki
