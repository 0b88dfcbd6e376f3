#include <algorithm>
#include <memory>
#include <set>
#include <string>

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "lab/missions/deck.hpp"
#include "lab/missions/ease.hpp"
#include "lab/missions/inventor.hpp"
#include "lab/missions/playtest.hpp"
#include "lab/missions/tuner.hpp"
#include "notation/scenario.hpp"
#include "testing/scenarios.hpp"

namespace sambiki {
namespace {

using testing::HasSubstr;

double rate_of_three(BotKind kind, const Scenario& scenario, std::size_t games) {
  return wilson(wins_in(scenario, {three(kind), games})).value;
}

/// With `beginner`s, who are quick.
Tuner tuned(const Scenario& scenario, Aim aim, double win_rate = 0) {
  Tuner tuner(scenario,
              {.aim = aim, .win_rate = win_rate, .lineup = three(BotKind::beginner), .games = 50});
  for (double done = 0; !tuner.complete(); done = tuner.progress()) {
    tuner.step();
    EXPECT_GE(tuner.progress(), done);
  }
  return tuner;
}

TEST(Ease, TurnsBackIntoItsRate) {
  for (const double rate : {0.0, 0.03, 0.5, 0.9, 1.0})
    EXPECT_NEAR(rate_at(ease_of(rate)), rate, 1e-9);
  EXPECT_EQ(rate_at(7), 1);
}

TEST(Deck, HasSixtyTasksThatAllDifferAndAreNamedAndWeighed) {
  EXPECT_GE(deck().tasks, 60);
  std::set<std::string> names;
  for (std::size_t at = 0; at < deck().cards.size(); ++at) {
    const Card& card = deck().cards[at];
    const std::string& name = card.part.name.in(Language::english);
    EXPECT_TRUE(names.insert(name).second) << name;
    EXPECT_NE(card.weight.guess, 0) << "bench/deck has found no mission with " << name;
    if (at < deck().tasks + deck().twists) {
      EXPECT_EQ(card.part.name.versions().size(), languages().size()) << name;
    }
    for (std::size_t earlier = 0; earlier < at && at < deck().tasks; ++earlier) {
      EXPECT_FALSE(card.part.plays_like(deck().cards[earlier].part)) << name;
    }
  }
}

TEST(Deck, MixesOnlyShortScenariosThatReadBack) {
  Rng rng(1);
  for (int drawn = 0; drawn < 40; ++drawn) {
    const Scenario scenario = deck().scenario_of(deck().draw(rng));
    EXPECT_THAT(scenario.tasks.size(), testing::AnyOf(1, 2, 3));
    EXPECT_EQ(read_scenario(scenario_to_toml(scenario)).value(), scenario);
  }
}

TEST(Inventor, GivesTheNearestToAnImpossibleRateSaysSoAndRepeatsItself) {
  const Mission mission = invent({.win_rate = 1.5, .seed = 3});
  EXPECT_THAT(mission.caveat.in(Language::english), HasSubstr("nearest"));
  EXPECT_GT(mission.win_rate, 0.9);
  EXPECT_GT(mission.win_rate, rate_of_three(BotKind::beginner, mission.scenario, 300));

  const auto last_first = [](std::size_t count, const auto& work) {
    while (count > 0) work(--count);
  };
  const Mission again = invent({.win_rate = kEasiestMission, .seed = 3}, last_first);
  EXPECT_EQ(again.scenario, mission.scenario);
  EXPECT_EQ(again.win_rate, mission.win_rate);
  EXPECT_TRUE(again.caveat.empty());
}

TEST(Changes, AreEachDifferentAndSayWhatDiffers) {
  const Scenario scenario = read_scenario(R"(format = 2
    name = "Chores"
    bananas = { uses = "trump", limit = 1 }
    task = [{ name = "Sweep", goal = { exactly = 0 } }, { goal = { at_least = 3 } }])")
                                .value();
  std::set<std::string> words;
  for (const Change& change : small_changes(scenario)) {
    EXPECT_FALSE(change.scenario.plays_like(scenario));
    EXPECT_TRUE(words.insert(change.words.in(Language::english)).second);
  }
  EXPECT_THAT(words, testing::Contains("Drop the task “Sweep”."));
  EXPECT_THAT(words, testing::Contains(
                         testing::AllOf(HasSubstr("only 1 banana"), HasSubstr("only 2 bananas"))));
  EXPECT_THAT(words, testing::Contains(HasSubstr("at least 4 tricks")));
  EXPECT_THAT(words, testing::Each(testing::Not(HasSubstr("-1"))));
}

TEST(Tuner, OffersOnlyChangesThatGoTheWishedWayWithTheirTrueRates) {
  const Scenario scenario = bench_scenario("fair-shares");
  for (const Aim aim : {Aim::easier, Aim::harder}) {
    const Tuner tuner = tuned(scenario, aim);
    ASSERT_THAT(tuner.tweaks(), testing::Not(testing::IsEmpty()));
    EXPECT_TRUE(tuner.caveat().empty());
    for (const Tweak& tweak : tuner.tweaks()) {
      EXPECT_EQ(tweak.wins.hits > tuner.as_it_is().hits, aim == Aim::easier);
      EXPECT_EQ(wilson(tweak.wins).value, rate_of_three(BotKind::beginner, tweak.scenario, 50));
    }
  }
}

TEST(Tuner, SaysWhenNothingHelps) {
  const Scenario sure =
      read_scenario("format = 1\nname = 'A'\ngoal = { who = 'team', at_most = 6 }").value();
  const Tuner tuner = tuned(sure, Aim::rate, 1);
  EXPECT_TRUE(tuner.tweaks().empty());
  EXPECT_THAT(tuner.caveat().in(Language::english), HasSubstr("already"));
}

}  // namespace
}  // namespace sambiki
