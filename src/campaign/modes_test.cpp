#include <algorithm>
#include <array>
#include <vector>

#include <gtest/gtest.h>

#include "campaign/journey.hpp"
#include "campaign/test_campaign.hpp"
#include "core/rng.hpp"

namespace sambiki {
namespace {

constexpr bool kWin = true;
constexpr bool kLoss = false;

class Evening : public testing::Test {
 protected:
  PastGame play(Mode mode, bool won, int spent = 0) {
    return must(count_game(group, next_result(group, campaign, mode, won, spent)));
  }
  [[nodiscard]] GameSlot next(Mode mode) const {
    return must(next_game(group, campaign, mode)).slot;
  }
  [[nodiscard]] CampaignRun run(Mode mode) const { return group.standing("test").run(mode); }
  [[nodiscard]] WinsAndLosses tally(const char* key) const {
    return group.standing("test").tally(key);
  }

  Campaign campaign = test_campaign(6);
  Group group{"id", "Lima"};
};

TEST_F(Evening, ANewGroupStartsAtScenarioOneWithThreeBananasAndThreePoints) {
  EXPECT_EQ(next(Mode::points).number, 1);
  EXPECT_EQ(next(Mode::points).bananas, 3);
  EXPECT_EQ(run(Mode::points).points, 3);
  EXPECT_FALSE(must(next_game(group, campaign, Mode::points)).first);
}

TEST_F(Evening, PointsAndBananasFollowTheRulebook) {
  struct Line {
    bool won;
    int spent, points, bananas, scenario;
  };
  // The banana comes back after the scoring, so it never scores in the game that spent it.
  for (const Line& line : {Line{kWin, 0, 7, 3, 2},       // 3 + 1 + 3 unused
                           Line{kWin, 2, 9, 2, 3},       // + 1 + 1 unused
                           Line{kLoss, 2, 8, 1, 3},      // - 1, and one comes back after a loss too
                           Line{kWin, 1, 9, 1, 4},       // + 1, with none unused
                           Line{kWin, 0, 11, 2, 5},      // only the one in the pool is unused
                           Line{kLoss, 0, 10, 3, 5}}) {  // unused bananas score nothing in a loss
    EXPECT_EQ(play(Mode::points, line.won, line.spent).points, line.points);
    EXPECT_EQ(next(Mode::points).bananas, line.bananas);
    EXPECT_EQ(next(Mode::points).number, line.scenario);
  }
  EXPECT_EQ(run(Mode::points).best_points, 11);
}

TEST_F(Evening, PointsMayFallBelowZero) {
  for (int game = 0; game < 5; ++game) play(Mode::points, kLoss);
  EXPECT_EQ(run(Mode::points).points, -2);
  EXPECT_EQ(next(Mode::points).number, 1);
}

TEST_F(Evening, AMarathonStartsOverAfterALossAndKeepsItsBestRunAndTallies) {
  play(Mode::marathon, kWin, 3);
  play(Mode::marathon, kWin, 1);
  play(Mode::marathon, kLoss, 1);
  EXPECT_EQ(next(Mode::marathon).number, 1);
  EXPECT_EQ(next(Mode::marathon).bananas, 3);
  EXPECT_EQ(run(Mode::marathon).best_streak, 2);
  EXPECT_EQ(tally("b"), (WinsAndLosses{1, 0}));
  EXPECT_EQ(tally("c"), (WinsAndLosses{0, 1}));
}

TEST_F(Evening, TheQuickGameIsScenarioFiveOrElseTheLast) {
  EXPECT_EQ(next(Mode::quick).number, 5);
  campaign = test_campaign(3);
  EXPECT_EQ(next(Mode::quick).number, 3);
}

TEST_F(Evening, OneChosenScenarioMustExist) {
  EXPECT_EQ(must(next_game(group, campaign, Mode::single, 4)).slot.scenario, "d");
  EXPECT_EQ(code_of(next_game(group, campaign, Mode::single, 7)), "no_such_scenario");
  EXPECT_EQ(code_of(next_game(group, campaign, Mode::single, 0)), "no_such_scenario");
}

TEST_F(Evening, TheLastTricksWinnerStartsNext) {
  FinishedGame game = next_result(group, campaign, Mode::sequence, kLoss);
  game.last_winner = Seat::two;
  must(count_game(group, game));
  EXPECT_EQ(must(next_game(group, campaign, Mode::sequence)).first, Seat::two);
  play(Mode::sequence, kLoss);  // Stopped before any trick was finished.
  EXPECT_EQ(group.first, Seat::two);
}

TEST_F(Evening, StartingOverResetsOneModeAndKeepsTheBests) {
  play(Mode::points, kWin, 2);
  play(Mode::sequence, kWin);
  start_over(group, "test", Mode::points);
  EXPECT_EQ(run(Mode::points),
            (CampaignRun{.best_streak = 1, .best_points = 5, .fresh_starts = 1}));
  EXPECT_EQ(next(Mode::sequence).number, 2);
  EXPECT_EQ(tally("a").wins, 2);
}

TEST_F(Evening, ASecondTableAtTheSameScenarioIsTalliedAndMovesNothing) {
  const FinishedGame late = next_result(group, campaign, Mode::marathon, kLoss);
  play(Mode::marathon, kWin);
  must(count_game(group, late));
  EXPECT_EQ(next(Mode::marathon).number, 2);
  EXPECT_EQ(tally("a"), (WinsAndLosses{1, 1}));
}

TEST_F(Evening, AGameDealtWithOtherBananasSpendsFromThePoolAsItIsNow) {
  const FinishedGame thrifty = next_result(group, campaign, Mode::points, kWin, 1);
  const FinishedGame lavish = next_result(group, campaign, Mode::points, kWin, 2);
  play(Mode::points, kLoss, 3);
  EXPECT_FALSE(must(count_game(group, lavish)).points) << "the group has only one banana";
  EXPECT_EQ(must(count_game(group, thrifty)).points, 3);
  EXPECT_EQ(next(Mode::points).bananas, 1);
}

TEST_F(Evening, NoUndoReachesPastAStartOver) {
  play(Mode::marathon, kWin);
  const PastGame loss = play(Mode::marathon, kLoss);
  start_over(group, "test", Mode::points);
  EXPECT_TRUE(can_undo(group, loss));
  start_over(group, "test", Mode::marathon);
  EXPECT_EQ(code_of(undo_game(group, loss)), "cannot_undo");
  EXPECT_EQ(next(Mode::marathon).number, 1);
}

TEST_F(Evening, AFinishedRunGoesOnWhenAScenarioIsAdded) {
  campaign = test_campaign(1);
  play(Mode::points, kWin, 2);
  EXPECT_TRUE(next(Mode::points).new_run);
  campaign = test_campaign(2);
  EXPECT_FALSE(next(Mode::points).new_run);
  EXPECT_EQ(next(Mode::points).number, 2);
  EXPECT_EQ(next(Mode::points).bananas, 2);
}

TEST_F(Evening, BotsAreThriftierWhenBananasCarryOverAndMoreSoWhenTheyScore) {
  const auto price = [&](Mode mode) { return must(next_game(group, campaign, mode)).banana_price; };
  EXPECT_EQ(price(Mode::single), 0);
  EXPECT_EQ(price(Mode::quick), 0);
  EXPECT_GT(price(Mode::sequence), 0);
  EXPECT_GT(price(Mode::points), price(Mode::marathon));
  campaign = test_campaign(1);
  EXPECT_EQ(price(Mode::sequence), 0) << "nothing follows the last scenario";
}

TEST_F(Evening, TheGroupsOddsReplaceOursButNotAScenariosOwn) {
  group.rolls = RollCounts{10, 20, 30, 40};
  EXPECT_DOUBLE_EQ(
      must(next_game(group, campaign, Mode::points)).scenario.pose_chances()[Pose::side], 0.3);
  campaign.scenarios[0].scenario.odds = Odds{{{1, 1, 1, 1}}};
  EXPECT_DOUBLE_EQ(
      must(next_game(group, campaign, Mode::points)).scenario.pose_chances()[Pose::side], 0.25);
}

TEST_F(Evening, TheScorepadRefusesBananasThatCouldNotBeSpent) {
  const auto spend = [&](int spent) {
    return code_of(
        scorepad_game(must(next_game(group, campaign, Mode::sequence)), "k", kWin, spent));
  };
  play(Mode::sequence, kLoss, 3);
  EXPECT_EQ(spend(1), "ok");
  EXPECT_EQ(spend(2), "bad_bananas");
  EXPECT_EQ(spend(-1), "bad_bananas");
  campaign.scenarios[0].scenario.bananas.uses = {};
  EXPECT_EQ(spend(1), "bad_bananas");
}

/// The rulebook's paper and pen, written apart from the code that it checks.
struct Paper {
  static constexpr int kLength = 6;

  void turn_page_if_finished() {
    if (scenario > kLength) new_page();
  }

  void new_page() {
    scenario = 1;
    bananas = 3;
    points = 3;
    streak = 0;
  }

  void note(Mode mode, bool won, int spent) {
    bananas -= spent;
    if (mode == Mode::points) points += won ? 1 + bananas : -1;
    bananas = std::min(3, bananas + 1);
    streak = won ? streak + 1 : 0;
    best_streak = std::max(best_streak, streak);
    best_points = std::max(best_points, points);
    if (won) ++scenario;
    if (!won && mode == Mode::marathon) new_page();
  }

  int scenario = 1, bananas = 3, points = 3, streak = 0, best_streak = 0, best_points = 3;
};

class EachMode : public testing::TestWithParam<Mode> {};

TEST_P(EachMode, RandomResultsAgreeWithPaperAndPenAndUndoStepByStep) {
  const Mode mode = GetParam();
  const Campaign campaign = test_campaign(Paper::kLength);
  for (std::uint64_t seed = 1; seed <= 60; ++seed) {
    SCOPED_TRACE(seed);
    Rng rng(seed);
    const auto below = [&](int bound) { return static_cast<int>(rng.below(bound)); };
    Group group{"id", "Lima"};
    Paper paper;
    std::array<WinsAndLosses, Paper::kLength + 1> tallies{};
    std::vector<std::pair<Group, PastGame>> history;

    for (int game = 0; game < 40; ++game) {
      const int chosen = 1 + below(Paper::kLength);
      const NextGame next = must(next_game(group, campaign, mode, chosen));
      paper.turn_page_if_finished();
      const int number = continues(mode) ? paper.scenario : (mode == Mode::quick ? 5 : chosen);
      ASSERT_EQ(next.slot.number, number);
      ASSERT_EQ(next.slot.bananas, paper.bananas);

      const bool won = below(4) > 0;
      const int spent = below(paper.bananas + 1);
      FinishedGame finished = must(scorepad_game(next, "key", won, spent));
      finished.last_winner = kSeats.at(below(kSeatCount));
      const Group before = group;
      history.emplace_back(before, must(count_game(group, finished)));
      if (continues(mode)) paper.note(mode, won, spent);
      ++(won ? tallies.at(number).wins : tallies.at(number).losses);

      const CampaignStanding standing = group.standing("test");
      const CampaignRun run = standing.run(mode);
      ASSERT_EQ(Journey(group, campaign).reached(mode), paper.scenario);
      ASSERT_EQ((std::array{run.points, run.streak, run.best_streak, run.best_points}),
                (std::array{paper.points, paper.streak, paper.best_streak, paper.best_points}));
      ASSERT_EQ(standing.tally(next.slot.scenario), tallies.at(number));
      ASSERT_EQ(standing.runs.size() - standing.runs.count(mode), 0U) << "another mode moved";
      ASSERT_EQ(group.first, finished.last_winner);
    }
    for (; !history.empty(); history.pop_back()) {
      must(undo_game(group, history.back().second));
      ASSERT_EQ(group, history.back().first);
    }
  }
}

INSTANTIATE_TEST_SUITE_P(Modes, EachMode, testing::ValuesIn(kModes),
                         [](const auto& named) { return std::string(mode_word(named.param)); });

}  // namespace
}  // namespace sambiki
