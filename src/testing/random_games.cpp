#include "testing/random_games.hpp"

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

}  // namespace

// These name every member, so that a new one does not compile until it is drawn here too.

Goal random_goal(Rng& rng) {
  Goal goal;
  auto& [who, count, rounds, colours, poses, trump, exactly, exactly_bid, at_least, at_most,
         more_than, fewer_than, order] = goal;
  who = any_value<Who>(rng);
  count = one_in(3, rng) ? Count::tricks : any_value<Count>(rng);
  rounds = sometimes(4, RoundSet::all(), rng);
  colours = sometimes(4, ColourSet::all(), rng);
  poses = sometimes(5, PoseSet::all(), rng);
  if (one_in(6, rng)) trump = one_in(2, rng);

  const auto place = place_of(who);
  const int amount = rng.below(counts_every_monkey(count) ? 7 : 4);
  const int bound = rng.below(8);
  if (bound == 0 && (place || who == Who::each)) {
    exactly_bid = true;
  } else if (bound == 1 && place) {
    PlaceSet others = PlaceSet::all() - PlaceSet{*place};
    if (one_in(2, rng)) others.erase(others.front());
    (one_in(2, rng) ? more_than : fewer_than) = others;
  } else if (bound <= 2) {
    exactly = amount;
  } else {
    if (bound <= 5) at_least = amount / 2 + 1;
    if (bound >= 5) at_most = amount + 1;
    if (!at_most && one_in(2, rng)) order = 1 + rng.below(kMaxOrder);
  }
  return goal;
}

Scenario random_scenario(Rng& rng) {
  Scenario scenario;
  auto& [name, story, bananas, table, own_odds, goals] = scenario;
  name = Text::from({{"en", "Mixed"}, {"fr-CA", one_in(2, rng) ? "Mixed" : "Mélange"}});
  if (one_in(3, rng)) {
    story = Text::from({{"en", "A \"tall\" tale."}, {"pt-BR", "Uma história de pescador."}});
  }
  auto& [uses, limit] = bananas;
  uses = BananaUses::from_bits(rng.below(1 << keywords(BananaUse{}).size()));
  if (!uses.empty()) limit = 1 + rng.below(kMaxBananas);
  auto& [open, open_colours, blind, deaf, mute, box, signals, inverted, plays] = table;
  for (PlaceSet* trait : {&open, &open_colours, &blind, &deaf, &mute, &box}) {
    *trait = sometimes(3, PlaceSet{}, rng);
  }
  signals = one_in(3, rng);
  inverted = one_in(4, rng);
  auto& [no_lead] = plays;
  no_lead = sometimes(4, ColourSet{}, rng);
  if (no_lead.full()) no_lead = {};
  if (one_in(4, rng)) {
    Odds odds;
    for (double& weight : odds.weights) weight = 1 + rng.below(40);
    own_odds = odds;
  }
  for (int left = 1 + rng.below(2); left > 0; --left) goals.push_back(random_goal(rng));
  // An order means something only beside another.
  while (scenario.ordered() && (goals.size() == 1 || !goals.front().order || !goals.back().order)) {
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
