#include "lab/simulation.hpp"

#include <algorithm>
#include <sstream>

#include <gtest/gtest.h>

#include "notation/record.hpp"
#include "testing/random_games.hpp"
#include "testing/scenarios.hpp"

namespace sambiki {
namespace {

Simulation series(const GameSetup& setup, Lineup lineup, std::uint64_t seed = 7) {
  BotCache bots;
  return {setup, lineup, seed, bots};
}

void backwards(std::size_t count, const std::function<void(std::size_t)>& work) {
  while (count > 0) work(--count);
}

std::pair<Share, std::string> with_records(const Simulation& simulation, std::uint64_t games,
                                           const Parallel& parallel) {
  std::string lines;
  const auto keep = [&](std::string_view more) -> Result<void> {
    lines += more;
    return {};
  };
  const Share wins = simulate(simulation, games, {.parallel = parallel, .records = keep}).value();
  return {wins, lines};
}

TEST(Simulation, RandomWinsNinePercentOfFairShares) {
  const Share wins =
      simulate(series({shared_scenario(kTwoTricksEach)}, three(BotKind::random)), 20'001).value();
  EXPECT_EQ(wins.tries, 20'001U);
  EXPECT_NEAR(wilson(wins).value, 0.09, 0.01);
}

TEST(Simulation, GivesTheSameGamesInAnyOrderWithOrWithoutRecords) {
  const Simulation simulation = series({shared_scenario(kTwoTricksEach)}, three(BotKind::random));
  const auto forwards = with_records(simulation, 1030, in_turn);
  EXPECT_EQ(forwards, with_records(simulation, 1030, backwards));
  EXPECT_EQ(forwards.first, simulate(simulation, 1030, {.parallel = backwards}).value());
  EXPECT_EQ(std::count(forwards.second.begin(), forwards.second.end(), '\n'), 1030);
}

TEST(Simulation, WritesWholeLegalRecordsThatAddUpToItsWins) {
  Rng rng(2);
  for (int sample = 0; sample < 20; ++sample) {
    const Lineup mixed{{BotKind::beginner, BotKind::random, BotKind::beginner}};
    const auto written = with_records(series(random_setup(rng), mixed), 5, in_turn);
    std::istringstream lines(written.second);
    Share replayed;
    for (std::string line; std::getline(lines, line); ++replayed.tries) {
      const Record record = read_record(line).value();
      const Outcome outcome = replay(record).value().outcome();
      ASSERT_NE(outcome, Outcome::unfinished);
      replayed.hits += outcome == Outcome::won ? 1 : 0;
    }
    EXPECT_EQ(replayed, written.first);
  }
}

TEST(Simulation, AnotherSeedGivesOtherGames) {
  const GameSetup setup{shared_scenario(kTwoTricksEach)};
  EXPECT_NE(series(setup, three(BotKind::random), 1).record(1),
            series(setup, three(BotKind::random), 2).record(0));
  EXPECT_NE(series(setup, three(BotKind::random), 1).record(0),
            series(setup, three(BotKind::random), 2).record(0));
}

/// Each roll's poses without their colours, which depend on what was played before.
std::vector<ByPose<int>> luck_of(const Record& record) {
  std::vector<ByPose<int>> rolls;
  for (const Event& event : record.events) {
    const auto* rolled = std::get_if<Rolled>(&event);
    if (rolled == nullptr) continue;
    for (const Hand hand : rolled->hands) {
      rolls.emplace_back();
      for (const Monkey monkey : hand.monkeys()) ++rolls.back()[monkey.pose];
    }
  }
  return rolls;
}

TEST(Simulation, OtherBotsAndOtherRulesMeetTheSameDealsAndRolls) {
  const Simulation plain = series({shared_scenario(kTwoTricksEach)}, three(BotKind::beginner));
  const Simulation busy = series(
      {shared_scenario(std::string(kTwoTricksEach) +
                       "bananas.uses = ['reroll']\ntable = {blind = 'first', signals = true}")},
      three(BotKind::random));
  for (std::uint64_t game = 0; game < 50; ++game) {
    EXPECT_EQ(plain.record(game).events.front(), busy.record(game).events.front());
    EXPECT_EQ(luck_of(plain.record(game)), luck_of(busy.record(game)));
  }
}

TEST(Simulation, ItsShortCutPlaysTheGameOfThreeRandomBots) {
  Rng rng(3);
  for (int sample = 0; sample < 300; ++sample) {
    const Simulation simulation = series(random_setup(rng), three(BotKind::random));
    EXPECT_TRUE(simulation.play(sample).table() == replay(simulation.record(sample))->table());
  }
}

TEST(Simulation, StopsAtTheFirstFailureToWrite) {
  int writes = 0;
  const auto full = [&](std::string_view /*lines*/) -> Result<void> {
    ++writes;
    return fail("cannot_write.output", {{"cause", "the disk is full"}});
  };
  const auto result = simulate(series({shared_scenario(kTwoTricksEach)}, three(BotKind::random)),
                               1'000'000'000, {.records = full});
  EXPECT_EQ(result.error().code, "cannot_write");
  EXPECT_EQ(writes, 1);
}

}  // namespace
}  // namespace sambiki
