#include "bots/beginner.hpp"

#include <algorithm>
#include <filesystem>
#include <fstream>
#include <iterator>
#include <memory>
#include <string>

#include <gtest/gtest.h>

#include "notation/scenario.hpp"
#include "testing/position.hpp"
#include "testing/random_games.hpp"

namespace sambiki {
namespace {

const std::filesystem::path kBeginnerScenarios = SAMBIKI_SOURCE_DIR "/bench/scenarios";
const std::string kThirdTakesNone = "goal = [{ who = 'third', exactly = 0 }]\n";
const std::string kThirdTakesAll = "goal = [{ who = 'third', exactly = 6 }]\n";

Move beginners_move(const Position& position) {
  Rng rng(1);
  return Beginner(position.table().scenario()).choose(position.game().view(position.mover()), rng);
}

Move playing(const Position& position, std::string_view word) {
  const Play play = play_of(word);
  return Move::play(position.mover(), play.monkey, play.trump);
}

/// A first trick that waits for the third seat, which holds `hand`: two browns and four greys.
Position last_to_follow(const std::string& rules, std::string_view hand) {
  Position position(rules);
  position.roll("b2 b2 w1 w1 w1 g1", "b1 b1 w1 w1 w1 g1", hand).play("b2 b1");
  return position;
}

/// The same, where the third seat holds no brown.
Position last_without_the_colour(const std::string& rules) {
  Position position(rules);
  position.roll("b2 b2 b2 w1 w1 w1", "b1 b1 b1 w1 w1 w1", "g1 g1 g1 g1 g1 g1").play("b2 b1");
  return position;
}

bool three_of_them_win(const Bot& bot, const GameSetup& setup, Rng& rng) {
  Game game(setup);
  while (!game.over()) {
    if (game.chance_due()) {
      game.draw(rng);
    } else {
      game.make(bot.choose(game.view(game.table().to_move()), rng), rng).value();
    }
  }
  return game.outcome() == Outcome::won;
}

double win_rate_in(const std::filesystem::path& path, BotKind kind, int games) {
  std::ifstream file(path);
  const std::string text(std::istreambuf_iterator<char>(file), {});
  const GameSetup setup{std::make_shared<const Scenario>(read_scenario(text).value())};
  const auto bot = make_bot(kind, *setup.scenario, setup.bananas);
  Rng rng(1);
  int wins = 0;
  for (int game = 0; game < games; ++game) wins += three_of_them_win(*bot, setup, rng) ? 1 : 0;
  return static_cast<double>(wins) / games;
}

TEST(Beginner, TakesOrDucksATrickAsTheGoalsAsk) {
  const Position needs = last_to_follow(kThirdTakesAll, "b1 b4 g1 g1 g1 g1");
  EXPECT_EQ(beginners_move(needs), playing(needs, "b4"));
  const Position shuns = last_to_follow(kThirdTakesNone, "b1 b4 g1 g1 g1 g1");
  EXPECT_EQ(beginners_move(shuns), playing(shuns, "b1"));
}

TEST(Beginner, ReadsAnInvertedLadder) {
  Position position(kThirdTakesAll + "table.inverted = true");
  position.roll("b2 b2 w1 w1 w1 g1", "b3 b3 w1 w1 w1 g1", "b1 b4 g1 g1 g1 g1").play("b2 b3");
  EXPECT_EQ(beginners_move(position), playing(position, "b1"));
}

TEST(Beginner, LeadsLowForATrickThatAFriendNeeds) {
  Position position(kThirdTakesAll);
  position.roll("b1 b4 w3 w4 g3 g4", "b1 b1 w1 w1 g1 g1", "b1 b1 w1 w1 g1 g1");
  EXPECT_EQ(beginners_move(position), playing(position, "b1"));
}

TEST(Beginner, LeadsToTheStrongMonkeyOfAnOpenHand) {
  Position position(kThirdTakesAll + "table.open = ['third']");
  position.roll("b2 b2 w2 w2 g2 g2", "b1 b1 w1 w1 g1 g1", "b1 b1 w1 w4 g1 g1");
  EXPECT_EQ(beginners_move(position), playing(position, "w2"));
}

TEST(Beginner, TrumpsOnlyForATrickThatHelps) {
  const std::string trumps = "bananas.uses = ['trump']";
  EXPECT_TRUE(beginners_move(last_without_the_colour(kThirdTakesAll + trumps)).banana);
  EXPECT_FALSE(beginners_move(last_without_the_colour(kThirdTakesNone + trumps)).banana);
}

TEST(Beginner, RollsAgainOnlyAHandThatCannotHelp) {
  const std::string rules = kThirdTakesAll + "bananas.uses = ['reroll']";
  EXPECT_EQ(beginners_move(last_to_follow(rules, "b1 b1 g1 g1 g1 g1")).kind, MoveKind::reroll);
  EXPECT_EQ(beginners_move(last_to_follow(rules, "b1 b3 g1 g1 g1 g1")).kind, MoveKind::play);
}

TEST(Beginner, SaysWhatTheGoalsAskOfIt) {
  Position position("goal = [{ who = 'second', exactly = 6 }]\ntable.signals = true");
  position.roll("b1 b1 w1 w1 g1 g1", "b1 b1 w1 w1 g1 g1", "b1 b1 w1 w1 g1 g1");
  EXPECT_EQ(beginners_move(position).signal, Signal::avoid);
  EXPECT_EQ(beginners_move(position.say(Signal::avoid)).signal, Signal::want);
}

TEST(Beginner, BidsTheTricksThatAreLeft) {
  Position position("goal = [{ who = 'each', exactly = 'bid' }]");
  position.deal("b1 b1 w1 w1 g1 g1", "b1 b1 w1 w1 g1 g1", "b1 b1 w1 w1 g1 g1").bid(4).bid(1);
  EXPECT_EQ(beginners_move(position), Move::bid(Seat::two, 1));
}

TEST(Beginner, LeavesATaskThatItCannotMeet) {
  Position position(
      "goal = [{ who = 'first', exactly = 0 }]\ntask = [{ goal = { at_least = 2 } }]");
  position.deal("b1 b1 w1 w1 g1 g1", "b1 b1 w1 w1 g1 g1", "b1 b1 w1 w1 g1 g1");
  EXPECT_EQ(beginners_move(position), Move::take(Seat::zero, std::nullopt));
  EXPECT_EQ(beginners_move(position.take(std::nullopt)), Move::take(Seat::one, 0));
}

TEST(Beginner, PassesAColourThatTheReceiverNeeds) {
  Position position(
      "goal = [{ who = 'second', colour = 'grey', at_least = 1 }]\ntable.pass = 'left'");
  position.deal("b1 b1 b1 w1 w1 g1", "b1 w1 w1 g1 g1 g1", "b1 b1 w1 w1 g1 g1");
  EXPECT_EQ(beginners_move(position), Move::pass(Seat::zero, Colour::grey));
}

TEST(Beginner, TellsOfAColourThatItLacks) {
  Position position(kThirdTakesAll + "table.tells = 1");
  position.roll("b1 b1 w1 w1 g1 g1", "b1 b1 b1 w1 w1 w1", "b1 w1 g1 g1 g1 g1");
  EXPECT_EQ(beginners_move(position), Move::say(Seat::zero, Signal::nothing));
  EXPECT_EQ(beginners_move(position.say(Signal::nothing)), Move::tell(Seat::one, Colour::grey));
}

TEST(Beginner, MovesLegallyInAnyScenario) {
  Rng rng(2);
  for (int game = 0; game < 300; ++game) {
    const GameSetup setup = random_setup(rng);
    EXPECT_NO_THROW(three_of_them_win(Beginner(*setup.scenario), setup, rng)) << "game " << game;
  }
}

TEST(Beginner, WinsFairSharesThreeTimesAsOftenAsRandom) {
  EXPECT_GE(win_rate_in(kBeginnerScenarios / "fair-shares.toml", BotKind::beginner, 5000), 0.27);
}

TEST(Beginner, BeatsRandomInEveryBenchmarkScenario) {
  int scenarios = 0;
  for (const auto& file : std::filesystem::directory_iterator(kBeginnerScenarios)) {
    // By five points, or by half as much again where hardly any game is won.
    const double random = win_rate_in(file, BotKind::random, 1000);
    EXPECT_GT(win_rate_in(file, BotKind::beginner, 200), std::min(random + 0.05, 1.5 * random))
        << file.path().filename();
    ++scenarios;
  }
  EXPECT_GT(scenarios, 0);
}

}  // namespace
}  // namespace sambiki
