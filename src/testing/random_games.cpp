#include "testing/random_games.hpp"

#include "referee/game.hpp"

namespace sambiki {
namespace {

bool one_in(int times, Rng& rng) { return rng.below(times) == 0; }

/// A set that is not empty one time in `times`, and otherwise `usual`.
template <class Set>
Set sometimes(int times, Set usual, Rng& rng) {
  if (!one_in(times, rng)) return usual;
  return Set::from_bits(1 + rng.below(static_cast<int>(Set::all().bits())));
}

}  // namespace

Goal random_goal(Rng& rng) {
  Goal goal;
  goal.who = static_cast<Who>(rng.below(6));
  goal.count = one_in(3, rng) ? Count::tricks : static_cast<Count>(rng.below(5));
  goal.rounds = sometimes(4, RoundSet::all(), rng);
  goal.colours = sometimes(4, ColourSet::all(), rng);
  goal.poses = sometimes(5, PoseSet::all(), rng);
  if (one_in(6, rng)) goal.trump = one_in(2, rng);

  const auto place = place_of(goal.who);
  const int amount = rng.below(goal.count == Count::monkeys ? 7 : 4);
  const int bound = rng.below(8);
  if (bound == 0 && (place || goal.who == Who::each)) {
    goal.exactly_bid = true;
  } else if (bound == 1 && place) {
    PlaceSet others = PlaceSet::all();
    others.erase(*place);
    if (one_in(2, rng)) others.erase(others.front());
    (one_in(2, rng) ? goal.more_than : goal.fewer_than) = others;
  } else if (bound <= 2) {
    goal.exactly = amount;
  } else {
    if (bound <= 5) goal.at_least = amount / 2 + 1;
    if (bound >= 5) goal.at_most = amount + 1;
  }
  return goal;
}

Scenario random_scenario(Rng& rng) {
  Scenario scenario;
  scenario.name = Text::from({{"en", "Mixed"}, {"fr-CA", one_in(2, rng) ? "Mixed" : "Mélange"}});
  if (one_in(3, rng)) scenario.story = {"A \"tall\" tale.", "Uma história de pescador."};
  scenario.bananas.uses = BananaUses::from_bits(rng.below(8));
  if (!scenario.bananas.uses.empty()) scenario.bananas.limit = 1 + rng.below(kMaxBananas);
  TableRules& table = scenario.table;
  for (PlaceSet* trait :
       {&table.open, &table.open_colours, &table.blind, &table.deaf, &table.mute, &table.box}) {
    *trait = sometimes(3, PlaceSet{}, rng);
  }
  table.signals = one_in(3, rng);
  table.inverted = one_in(4, rng);
  if (one_in(4, rng)) {
    Odds odds;
    for (double& weight : odds.weights) weight = 1 + rng.below(40);
    scenario.odds = odds;
  }
  for (int left = 1 + rng.below(2); left > 0; --left) scenario.goals.push_back(random_goal(rng));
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
