#include "planner/drafting.hpp"

#include <algorithm>
#include <utility>

#include "planner/slips.hpp"

namespace sambiki {

Drafting::Drafting(const Belief& belief, const Belief::Workings& workings, int tasks,
                   PlaceSet people, const Worth& worth)
    : belief_(belief), workings_(workings), tasks_(first_tasks(tasks)), people_(people) {
  solve({}, Place::first, worth);
}

TaskSet Drafting::free_in(const Takers& takers) const {
  TaskSet free = tasks_;
  for (const TaskSet taken : takers) free = free - taken;
  return free;
}

unsigned Drafting::key(const Takers& takers, Place chooser) const {
  unsigned bits = free_in(takers).empty() ? 0 : index(chooser);
  for (const TaskSet taken : takers) bits = bits << kMaxTasks | taken.bits();
  return bits;
}

// NOLINTNEXTLINE(misc-no-recursion): once for each turn of the draft
std::size_t Drafting::solve(const Takers& takers, Place chooser, const Worth& worth) {
  const auto known = by_key_.find(key(takers, chooser));
  if (known != by_key_.end()) return known->second;
  Stand stand{takers, chooser};
  const TaskSet free = free_in(takers);
  if (free.empty()) {
    stand.values = worth(takers);
  } else {
    const Place next = kPlaces[(index(chooser) + 1) % kSeatCount];
    for (int task = 0; task < kMaxTasks; ++task) {
      if (!free.contains(task)) continue;
      Takers more = takers;
      more[chooser].insert(task);
      stand.options.push_back({task, solve(more, next, worth)});
    }
    if (may_decline(free.size(), chooser)) {
      stand.options.push_back({std::nullopt, solve(takers, next, worth)});
    }
    decide(stand);
  }
  stands_.push_back(std::move(stand));
  return by_key_[key(takers, chooser)] = stands_.size() - 1;
}

void Drafting::decide(Stand& stand) const {
  stand.values.resize(belief_.size());
  for (const Belief::Group& group : workings_.groups[index(stand.chooser)]) {
    std::vector<double> scores;
    for (const Option& option : stand.options) {
      scores.push_back(group.mean(stands_[option.next].values, belief_.chances));
    }
    const auto& shares =
        stand.shares.emplace_back(shares_of(scores, people_.contains(stand.chooser)));
    for (std::size_t at = 0; at < shares.size(); ++at) {
      const std::vector<float>& values = stands_[stand.options[at].next].values;
      for (const std::size_t deal : group.deals) stand.values[deal] += shares[at] * values[deal];
    }
  }
}

std::span<const float> Drafting::values_after(const Takers& takers, Place chooser,
                                              std::optional<int> task) const {
  const std::vector<Option>& options = stands_[by_key_.at(key(takers, chooser))].options;
  const auto option = std::find_if(options.begin(), options.end() - 1,
                                   [&](const Option& each) { return each.task == task; });
  return stands_[option->next].values;
}

std::vector<float> Drafting::reach(const Takers& takers, Place chooser, float doubt) const {
  const auto on_the_way = [&](const Stand& stand) {
    return std::all_of(kPlaces.begin(), kPlaces.end(),
                       [&](Place place) { return (stand.takers[place] - takers[place]).empty(); });
  };
  const std::size_t goal = by_key_.at(key(takers, chooser));
  std::vector<std::vector<float>> reached(stands_.size());
  reached.back().assign(belief_.size(), 1);
  for (std::size_t from = stands_.size() - 1; from > goal; --from) {
    const Stand& stand = stands_[from];
    for (std::size_t at = 0; !reached[from].empty() && at < stand.options.size(); ++at) {
      const std::size_t next = stand.options[at].next;
      if (!on_the_way(stands_[next])) continue;
      reached[next].resize(belief_.size());
      const float stray = doubt / static_cast<float>(stand.options.size());
      for (std::size_t deal = 0; deal < belief_.size(); ++deal) {
        const float share = stand.shares[workings_.group_of[index(stand.chooser)][deal]][at];
        reached[next][deal] += reached[from][deal] * ((1 - doubt) * share + stray);
      }
    }
  }
  return reached[goal];
}

}  // namespace sambiki
