#include "testing/random_games.hpp"

#include <cstddef>

#include "notation/spelling.hpp"
#include "referee/game.hpp"

namespace sambiki {
namespace {

bool one_in(int times, Rng& rng) { return rng.below(times) == 0; }

template <class E>
E any_value(Rng& rng) {
  return static_cast<E>(rng.below(static_cast<int>(keywords(E{}).size())));
}

/// A set that is not empty one time in `times`, and otherwise `usual`.
template <class Set>
Set sometimes(int times, Set usual, Rng& rng) {
  if (!one_in(times, rng)) return usual;
  return Set::from_bits(1 + rng.below(static_cast<int>(Set::all().bits())));
}

// These name every member but `Goal`'s, so that a new one does not compile until it is drawn here
// too.

Pattern random_pattern(int times, Rng& rng) {
  Pattern pattern;
  auto& [colours, poses, trump] = pattern;
  colours = sometimes(times, ColourSet::all(), rng);
  poses = sometimes(times + 1, PoseSet::all(), rng);
  if (one_in(times + 2, rng)) trump = one_in(2, rng);
  return pattern;
}

Measure random_measure(Rng& rng) {
  Measure measure;
  auto& [count, rounds, colours, poses, trump, led, holds, sums] = measure;
  count = one_in(3, rng) ? Count::tricks : any_value<Count>(rng);
  rounds = sometimes(4, RoundSet::all(), rng);
  const Pattern monkey = random_pattern(4, rng);
  colours = monkey.colours;
  poses = monkey.poses;
  trump = monkey.trump;
  led = sometimes(10, ColourSet::all(), rng);
  if (one_in(10, rng)) holds.resize(1 + rng.below(kSeatCount));
  for (Pattern& pattern : holds) pattern = random_pattern(2, rng);
  sums = sometimes(10, SumSet{}, rng) - SumSet{0, 1, 2};
  return measure;
}

Comparison random_comparison(Who who, Rng& rng) {
  Comparison comparison;
  auto& [places, others, count] = comparison;
  const auto own = place_of(who);
  if ((!own && who != Who::taker) || one_in(3, rng)) {
    count = random_measure(rng);
  } else if (one_in(3, rng)) {
    others = true;
  } else {
    places = PlaceSet::all() - PlaceSet{own.value_or(any_value<Place>(rng))};
    if (one_in(2, rng)) places.erase(places.front());
  }
  return comparison;
}

Goal random_plain_goal(bool in_task, Rng& rng) {
  const Who who = in_task ? Who::taker : static_cast<Who>(rng.below(index(Who::taker)));
  const Measure measure = random_measure(rng);
  const int amount = rng.below(counts_every_monkey(measure.count) ? 7 : 4);
  Goal goal{measure, who};
  const int bound = rng.below(10);
  if (bound == 0 && who != Who::any && who != Who::team) {
    goal.exactly_bid = true;
  } else if (bound <= 2) {
    goal.exactly = {amount};
    if (one_in(3, rng)) goal.exactly.push_back(amount + 1 + rng.below(3));
  } else if (bound <= 7) {
    if (bound <= 5) goal.at_least = amount / 2 + 1;
    if (bound >= 5) goal.at_most = amount + 1;
    if (!goal.at_most && one_in(2, rng)) {
      goal.order = 1 + rng.below(kMaxOrder);
      return goal;
    }
  }
  if (who == Who::each && one_in(bound > 7 ? 2 : 12, rng)) goal.within = rng.below(3);
  if ((bound > 7 && !goal.within) || one_in(16, rng)) {
    goal.*kComparisons[rng.below(kComparisons.size())] = random_comparison(who, rng);
  }
  goal.always = !goal.at_least && one_in(6, rng);
  return goal;
}

Goal random_goal(bool in_task, Rng& rng) {
  if (!one_in(8, rng)) return random_plain_goal(in_task, rng);
  Goal goal;
  for (const std::size_t size = 2 + rng.below(2); goal.any_of.size() < size;) {
    const Goal alternative = random_plain_goal(in_task, rng);
    if (!alternative.order && !alternative.exactly_bid) goal.any_of.push_back(alternative);
  }
  return goal;
}

TableRules random_table_rules(Rng& rng) {
  TableRules table;
  auto& [open, open_colours, blind, deaf, mute, box, signals, inverted, plays, rotate, pass,
         tells] = table;
  for (PlaceSet* trait : {&open, &open_colours, &blind, &deaf, &mute, &box}) {
    *trait = sometimes(3, PlaceSet{}, rng);
  }
  if (one_in(3, rng)) signals = sometimes(3, RoundSet::all(), rng);
  if (one_in(4, rng)) inverted = sometimes(2, RoundSet::all(), rng);
  auto& [no_lead, trump_colour] = plays;
  no_lead = sometimes(4, ColourSet{}, rng);
  if (no_lead.full()) no_lead = {};
  if (one_in(5, rng)) trump_colour = any_value<Colour>(rng);
  rotate = one_in(4, rng);
  if (one_in(5, rng)) pass = any_value<Direction>(rng);
  if (one_in(5, rng)) tells = 1 + rng.below(kMaxTells);
  return table;
}

}  // namespace

Goal random_goal(Rng& rng) { return random_goal(false, rng); }

Scenario random_scenario(Rng& rng) {
  Scenario scenario;
  // With house rules it could not be played.
  auto& [name, story, bananas, table, own_odds, goals, tasks, no_house_rules] = scenario;
  name = Text::from({{"en", "Mixed"}, {"fr-CA", one_in(2, rng) ? "Mixed" : "Mélange"}});
  if (one_in(3, rng)) {
    story = Text::from({{"en", "A \"tall\" tale."}, {"pt-BR", "Uma história de pescador."}});
  }
  auto& [uses, limit, never_by_house_rule] = bananas;
  uses = BananaUses::from_bits(rng.below(1 << keywords(BananaUse{}).size()));
  if (one_in(2, rng)) uses.erase(BananaUse::turn);
  if (!uses.empty()) limit = 1 + rng.below(kMaxBananas);
  table = random_table_rules(rng);
  if (one_in(4, rng)) {
    Odds odds;
    for (double& weight : odds.weights) weight = 1 + rng.below(40);
    own_odds = odds;
  }
  if (one_in(4, rng)) tasks.resize(1 + rng.below(one_in(3, rng) ? kMaxTasks : 2));
  for (Task& task : tasks) {
    if (one_in(2, rng)) task.name = name;
    task.goals.resize(one_in(4, rng) ? 2 : 1);
    for (Goal& goal : task.goals) goal = random_goal(true, rng);
  }
  goals.resize(rng.below(2) + (tasks.empty() ? 1 : 0));
  for (Goal& goal : goals) goal = random_goal(rng);
  // An order means something only beside another.
  while (tasks.empty() && scenario.ordered() &&
         (goals.size() == 1 || !goals.front().order || !goals.back().order)) {
    const Goal goal = random_goal(rng);
    if (goal.order) goals.insert(goals.front().order ? goals.end() : goals.begin(), goal);
  }
  return scenario;
}

GameSetup random_setup(Rng& rng) {
  return {std::make_shared<const Scenario>(random_scenario(rng)), kSeats[rng.below(kSeatCount)],
          rng.below(kMaxBananas + 1)};
}

Record random_record(const GameSetup& setup, Rng& rng) {
  Record record{setup};
  for (Game game(setup); !game.over();) {
    const MoveSet legal = game.legal();
    record.events.push_back(game.chance_due()
                                ? game.draw(rng)
                                : game.make(legal[rng.below(legal.size())], rng).value());
  }
  return record;
}

Record beginning(Record record, std::size_t count) {
  record.events.resize(count);
  return record;
}

}  // namespace sambiki
