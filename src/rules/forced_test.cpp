#include "rules/forced.hpp"

#include <string>

#include <gtest/gtest.h>

#include "testing/position.hpp"
#include "testing/random_games.hpp"

namespace sambiki {
namespace {

/// Who can tell that the seat to move has nothing to decide.
std::string forced_for(const Position& position) {
  const auto found = forced(position.game().view(position.mover()));
  if (!found) return "nobody";
  return found->obvious ? "all" : "the mover";
}

Position with_lone_brown(const std::string& rules) {
  Position position(rules);
  position.roll("b1 b1 b1 w1 g1 g1", "b2 w1 w1 w1 g1 g1", "b1 b1 w1 w1 g1 g1");
  return position;
}

TEST(Forced, APlayIsObviousOnlyIfTheHandIsInSight) {
  EXPECT_EQ(forced_for(with_lone_brown("")), "nobody");
  EXPECT_EQ(forced_for(with_lone_brown("").play("b1")), "the mover");
  EXPECT_EQ(forced_for(with_lone_brown("table.open_colours = ['second']").play("b1")), "all");
  EXPECT_EQ(forced_for(with_lone_brown("table.open_colours = ['first', 'third']").play("b1")),
            "all");
  EXPECT_EQ(forced_for(with_lone_brown("bananas.uses = ['reroll']").play("b1")), "nobody");
}

TEST(Forced, TwinsAreObviousOnlyIfTheirPosesAreInSight) {
  EXPECT_EQ(forced_for(with_lone_brown("table.open_colours = ['second']").play("g1")), "the mover");
  EXPECT_EQ(forced_for(with_lone_brown("table.open = ['second']").play("g1")), "all");
}

TEST(Forced, TalkThatTellsNobodyAnythingIsSkipped) {
  EXPECT_EQ(forced_for(with_lone_brown("table = { signals = true, deaf = ['second'] }")), "nobody");
  EXPECT_EQ(forced_for(with_lone_brown("table = { signals = true, deaf = ['second', 'third'] }")),
            "all");
  EXPECT_EQ(forced_for(with_lone_brown("bananas.uses = ['show']")), "nobody");
  EXPECT_EQ(forced_for(with_lone_brown("bananas.uses = ['show']\ntable.open = ['first']")), "all");
}

TEST(Forced, InAnyGameItIsLegalAndTheLastRoundAsksOnlyAboutBananas) {
  Rng rng(13);
  int obvious = 0;
  int secret = 0;
  for (int games = 0; games < 300; ++games) {
    const GameSetup setup = random_setup(rng);
    Game game(setup);
    for (const Event& event : random_record(setup, rng).events) {
      const Table& table = game.table();
      const auto found = forced(game.view(table.to_move()));
      EXPECT_FALSE(forced(game.view(kSpectator)));
      if (found) {
        EXPECT_TRUE(game.legal().contains(found->move) && !found->move.costs_banana());
        ++(found->obvious ? obvious : secret);
      }
      if (table.to_move() && table.round() + 1 == kRounds && table.spendable() == 0) {
        EXPECT_TRUE(found && found->obvious);
      }
      ASSERT_TRUE(game.apply(event));
    }
  }
  EXPECT_GT(obvious, 100);
  EXPECT_GT(secret, 100);
}

TEST(Forced, NoBananaIsSpentOnceEveryGoalIsSafe) {
  Position position = with_lone_brown(
      "bananas.uses = ['reroll']\ngoal = [{ who = 'second', "
      "at_least = 1 }]");
  const auto spends = [&] {
    const Seat seat = position.mover();
    return thrifty(position.game().view(seat), Move::reroll(seat)).costs_banana();
  };
  EXPECT_TRUE(spends());
  position.play("b1 b2 b1").roll("b1 b1 w1 g1 g1", "w1 w1 w1 g1 g1", "b1 w1 w1 g1 g1");
  EXPECT_FALSE(spends());
}

TEST(Forced, TheLastTaskIsObviousAndALoneColourToPassIsSecret) {
  const auto dealt = [](const std::string& rules) {
    return Position(rules).deal("b1 b1 b1 b1 b1 b1", "w1 w1 w1 g1 g1 g1", "w1 w1 w1 g1 g1 g1");
  };
  EXPECT_EQ(forced_for(dealt("task.goal = {exactly = 1}")), "nobody");
  EXPECT_EQ(forced_for(dealt("task.goal = {exactly = 1}").take({}).take({})), "all");
  EXPECT_EQ(forced_for(dealt("table.pass = 'left'")), "the mover");
  EXPECT_EQ(forced_for(dealt("table = {pass = 'left', open_colours = 'first'}")), "all");
}

TEST(Forced, ATellMakesAPlayObviousOnlyIfAllHeardIt) {
  const auto after_tell = [](const std::string& deaf) {
    Position game = with_lone_brown("table = {tells = 1, deaf = [" + deaf + "]}");
    return forced_for(
        game.say(Signal::nothing).tell(Colour::brown).say(Signal::nothing).play("b1"));
  };
  EXPECT_EQ(after_tell(""), "all");
  EXPECT_EQ(after_tell("'third'"), "the mover");
}

}  // namespace
}  // namespace sambiki
