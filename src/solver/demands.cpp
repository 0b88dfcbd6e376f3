#include "solver/demands.hpp"

#include <algorithm>
#include <utility>

#include "rules/clauses.hpp"

namespace sambiki {
namespace {

constexpr std::size_t reading_for(Place one, Place other) {
  return static_cast<std::size_t>(index(one)) * kSeatCount + index(other);
}

}  // namespace

std::size_t Ask::reading(const Takers& takers) const {
  Clause::ByCount<Place> places{};
  for (std::size_t at = 0; at < tasks.size(); ++at) {
    const std::optional<int> task = tasks[at];
    for (const Place place : kPlaces) {
      if (task && takers[place].contains(*task)) places[at] = place;
    }
  }
  return reading_for(places[0], places[1]);
}

Demands::Demands(const Scenario& scenario) {
  for (const Goal& goal : scenario.goals) add_source(goal, std::nullopt);
  for (int task = 0; task < static_cast<int>(scenario.tasks.size()); ++task) {
    for (const Goal& goal : scenario.tasks[task].goals) add_source(goal, task);
  }
  for (const Source& source : sources_) demands_.push_back(demand_of(source));
}

std::size_t Demands::asks() const {
  std::size_t sum = 0;
  for (const Demand& demand : demands_) {
    for (const std::vector<Ask>& way : demand.ways) sum += way.size();
  }
  return sum;
}

void Demands::add_source(const Goal& goal, std::optional<int> task) {
  Source source{task, {}};
  for (const Place place : kPlaces) source.taken_by[place] = task ? goal.for_place(place) : goal;
  if (std::find(sources_.begin(), sources_.end(), source) != sources_.end()) return;
  sources_.push_back(std::move(source));
}

Demand Demands::demand_of(const Source& source) const {
  Demand demand;
  for (const Place taker : kPlaces) {
    const Fork fork = fork_of(source.taken_by[taker]);
    demand.ways.resize(fork.ways.size());
    for (std::size_t way = 0; way < fork.ways.size(); ++way) {
      demand.ways[way].resize(fork.ways[way].size(), Ask{{source.task, std::nullopt}});
      for (std::size_t at = 0; at < fork.ways[way].size(); ++at) {
        demand.ways[way][at].readings[reading_for(taker, Place::first)] = fork.ways[way][at];
      }
    }
  }
  // A goal that has an order has only one way.
  for (const Source& earlier : sources_) {
    const std::optional<int> order = earlier.taken_by[Place::first].order;
    if (!order || order >= source.taken_by[Place::first].order) continue;
    Ask& ask = demand.ways[0].emplace_back(Ask{{source.task, earlier.task}});
    for (const Place one : kPlaces) {
      for (const Place other : kPlaces) {
        ask.readings[reading_for(one, other)] =
            order_clause(source.taken_by[one], earlier.taken_by[other]);
      }
    }
  }
  return demand;
}

}  // namespace sambiki
