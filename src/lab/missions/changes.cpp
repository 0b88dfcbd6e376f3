#include "lab/missions/changes.hpp"

#include <algorithm>
#include <cstddef>
#include <functional>
#include <optional>
#include <utility>

#include "notation/scenario.hpp"
#include "words/goals.hpp"
#include "words/rules.hpp"

namespace sambiki {
namespace {

/// Each is tried by bots, so a scenario with dozens of goals has only its first ones changed.
constexpr std::size_t kMostChanges = 48;

Text then(const Text& before, const Text& after) {
  return before.empty() ? after : before + verbatim(" ") + after;
}

Text instead(const Text& was, const Text& now) {
  return phrase("missions:change.instead", {{"was", was}, {"now", now}});
}

/// What sets the rules of two briefings apart.
Text rules_changed(const Scenario& before, const Scenario& after) {
  const auto only_in = [](const Scenario& one, const Scenario& other) {
    std::vector<RuleText> rules = rule_texts(one);
    for (const RuleText& shared : rule_texts(other)) {
      std::erase_if(rules, [&](const RuleText& rule) { return rule.text == shared.text; });
    }
    Text all;
    for (const RuleText& rule : rules) all = then(all, rule.text);
    return all;
  };
  const Text lost = only_in(before, after);
  const Text gained = only_in(after, before);
  if (lost.empty()) return phrase("missions:change.add", {{"now", gained}});
  return gained.empty() ? phrase("missions:change.drop", {{"was", lost}}) : instead(lost, gained);
}

/// The goal with one of its bounds a step looser or tighter.
std::vector<Goal> nudged(const Goal& goal) {
  std::vector<Goal> goals;
  for (const auto bound : {&Goal::at_least, &Goal::at_most, &Goal::within}) {
    const std::optional<int> now = goal.*bound;
    for (const int step : {-1, 1}) {
      // "At least 0" says nothing, and dropping the goal is offered anyway.
      if (now && (bound != &Goal::at_least || *now + step > 0)) {
        goals.emplace_back(goal).*bound = *now + step;
      }
    }
  }
  if (goal.exactly.size() == 1 && !goal.at_least && !goal.at_most) {
    const int number = goal.exactly.front();
    for (const int step : {-1, 1}) goals.emplace_back(goal).exactly = {number + step};
    Goal loose = goal;
    loose.exactly.clear();
    goals.emplace_back(loose).at_most = number + 1;
    if (number > 0) goals.emplace_back(loose).at_least = number;
    if (number > 1) goals.emplace_back(loose).at_least = number - 1;
  }
  if (goal.always) goals.emplace_back(goal).always = false;
  return goals;
}

class Changer {
 public:
  explicit Changer(const Scenario& scenario) : scenario_(scenario) {}

  std::vector<Change> all() && {
    change_bananas();
    change_table();
    Goal everyone;
    everyone.at_least = 1;
    if (std::count(scenario_.goals.begin(), scenario_.goals.end(), everyone) == 0) {
      offer([&](Scenario& next) { next.goals.push_back(everyone); },
            phrase("missions:change.add", {{"now", goal_text(everyone)}}));
    }
    change_goals(scenario_.goals, [](Scenario& next) -> std::vector<Goal>& { return next.goals; });
    for (std::size_t task = 0; task < scenario_.tasks.size(); ++task) change_task(task);
    return std::move(changes_);
  }

 private:
  /// With no `words`, the briefing's rules say what has changed.
  void offer(const std::function<void(Scenario&)>& edit, const Text& words = {}) {
    if (changes_.size() == kMostChanges) return;
    Scenario next = scenario_;
    edit(next);
    // The reader alone knows what a scenario may say.
    if (next == scenario_ || !read_scenario(scenario_to_toml(next))) return;
    changes_.push_back({words.empty() ? rules_changed(scenario_, next) : words, std::move(next)});
  }

  void change_bananas() {
    const BananaRules& now = scenario_.bananas;
    const auto allow = [&](BananaUses uses, int limit) {
      offer([&](Scenario& next) {
        next.bananas = uses.empty() || limit == 0 ? BananaRules{} : BananaRules{uses, limit};
      });
    };
    const int limit = now.uses.empty() ? 1 : std::max(now.limit, 1);
    for (const BananaUse use : {BananaUse::trump, BananaUse::reroll, BananaUse::turn}) {
      if (!now.uses.contains(use)) allow(now.uses | BananaUses{use}, limit);
      if (now.uses.contains(use) && now.uses.size() > 1) allow(now.uses - BananaUses{use}, limit);
    }
    if (now.uses.empty()) return;
    for (const int step : {-1, 1}) allow(now.uses, now.limit + step);
  }

  void change_table() {
    const TableRules& now = scenario_.table;
    for (const auto trait : {&TableRules::open, &TableRules::open_colours, &TableRules::blind,
                             &TableRules::deaf, &TableRules::mute, &TableRules::box}) {
      offer([&](Scenario& next) { next.table.*trait = {}; });
    }
    for (const auto rounds : {&TableRules::signals, &TableRules::inverted}) {
      offer([&](Scenario& next) {
        next.table.*rounds = (now.*rounds).empty() ? RoundSet::all() : RoundSet{};
      });
    }
    offer([](Scenario& next) { next.table.open_colours = PlaceSet::all(); });
    offer([](Scenario& next) { next.table.box = PlaceSet::all(); });
    for (const Place place : {Place::first, Place::third}) {
      offer([&](Scenario& next) { next.table.blind.insert(place); });
    }
    offer([&](Scenario& next) {
      next.table.pass = now.pass ? std::nullopt : std::optional(Direction::left);
    });
    offer([&](Scenario& next) {
      next.table.plays.no_lead = now.plays.no_lead.empty() ? ColourSet{Colour::grey} : ColourSet{};
    });
    offer([](Scenario& next) { next.table.plays.trump_colour.reset(); });
    offer([](Scenario& next) { next.table.tells = 0; });
  }

  void change_task(std::size_t task) {
    offer(
        [&](Scenario& next) {
          next.tasks.erase(next.tasks.begin() + static_cast<std::ptrdiff_t>(task));
        },
        phrase("missions:change.drop_task",
               {{"task", task_title(scenario_, static_cast<int>(task))}}));
    change_goals(scenario_.tasks[task].goals,
                 [&](Scenario& next) -> std::vector<Goal>& { return next.tasks[task].goals; });
  }

  /// `in` finds the same `goals` in a copy of the scenario.
  void change_goals(const std::vector<Goal>& goals,
                    const std::function<std::vector<Goal>&(Scenario&)>& in) {
    for (std::size_t at = 0; at < goals.size() && changes_.size() < kMostChanges; ++at) {
      const Text was = goal_text(goals[at]);
      offer(
          [&](Scenario& next) {
            in(next).erase(in(next).begin() + static_cast<std::ptrdiff_t>(at));
          },
          phrase("missions:change.drop", {{"was", was}}));
      for (const Goal& goal : nudged(goals[at])) {
        offer([&](Scenario& next) { in(next)[at] = goal; }, instead(was, goal_text(goal)));
      }
    }
  }

  const Scenario& scenario_;
  std::vector<Change> changes_;
};

}  // namespace

std::vector<Change> small_changes(const Scenario& scenario) { return Changer(scenario).all(); }

}  // namespace sambiki
