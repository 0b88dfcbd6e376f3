#include "referee/chance.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

#include <gtest/gtest.h>

#include "rules/deals.hpp"
#include "testing/position.hpp"

namespace sambiki {
namespace {

/// Pearson's test, at about four standard deviations. Outcomes too rare for it are pooled.
testing::AssertionResult follows(const std::vector<int>& seen, const std::vector<double>& chances) {
  const double total = std::accumulate(seen.begin(), seen.end(), 0.0);
  double sum = 0;
  int freedom = -1;
  const auto add = [&](double observed, double expected) {
    sum += (observed - expected) * (observed - expected) / expected;
    ++freedom;
  };
  double rare_seen = 0;
  double rare_expected = 0;
  for (std::size_t at = 0; at < seen.size(); ++at) {
    if (const double expected = chances[at] * total; expected >= 5) {
      add(seen[at], expected);
    } else {
      rare_seen += seen[at];
      rare_expected += expected;
    }
  }
  if (rare_seen + rare_expected > 0) add(rare_seen, rare_expected);
  return testing::AssertionResult(sum < freedom + 4 * std::sqrt(2.0 * freedom) + 8)
         << "chi-squared is " << sum << " with " << freedom << " degrees of freedom";
}

double ways_to_choose(int from, int count) {
  double ways = 1;
  for (int taken = 0; taken < count; ++taken) ways = ways * (from - taken) / (taken + 1);
  return ways;
}

TEST(Shuffle, TheChancesOfThe406SplitsAreHypergeometric) {
  double sum = 0;
  for (const Deal& deal : all_deals()) {
    double ways = 1;
    for (const Colour colour : kColours) {
      const int first = deal.splits[Seat::zero].count(colour);
      ways *= ways_to_choose(6, first) *
              ways_to_choose(6 - first, deal.splits[Seat::one].count(colour));
    }
    EXPECT_NEAR(deal.chance, ways / ways_to_choose(18, 6) / ways_to_choose(12, 6), 1e-15);
    sum += deal.chance;
  }
  EXPECT_NEAR(sum, 1, 1e-12);
}

TEST(Shuffle, GivesEachSplitAsOftenAsAFairOne) {
  const auto key = [](const BySeat<Split>& splits) {
    int digits = 0;
    for (const Split split : splits) {
      digits = digits * 49 + split.count(Colour::brown) * 7 + split.count(Colour::white);
    }
    return digits;
  };
  std::vector<int> by_key(49 * 49 * 49);
  constexpr int kShuffles = 300'000;
  for (int game = 0; game < kShuffles; ++game) {
    Rng rng(1, game);
    ++by_key.at(key(shuffle(rng)));
  }
  std::vector<int> seen;
  std::vector<double> chances;
  for (const Deal& deal : all_deals()) {
    seen.push_back(by_key[key(deal.splits)]);
    chances.push_back(deal.chance);
  }
  EXPECT_EQ(std::accumulate(seen.begin(), seen.end(), 0), kShuffles);
  EXPECT_TRUE(follows(seen, chances));
}

TEST(Roller, EachMonkeyLandsByTheOddsWhateverTheOthersDo) {
  for (const Odds& odds : {Odds{}, Odds{{{1, 1, 1, 1}}}, Odds{{{0, 3, 1, 0}}}}) {
    const ByPose<double> chance = odds.chances();
    const Roller roller(chance);
    Rng rng(2);
    // With one monkey of each colour, the three poses can be told apart.
    std::vector<int> seen(64);
    for (int roll = 0; roll < 50'000; ++roll) {
      const Hand hand = roller.roll({1, 1, 1}, rng);
      int cell = 0;
      for (const Colour colour : kColours) cell = cell * 4 + index(hand.poses(colour).front());
      ++seen[cell];
    }
    std::vector<double> chances;
    for (const double brown : chance) {
      for (const double white : chance) {
        for (const double grey : chance) chances.push_back(brown * white * grey);
      }
    }
    EXPECT_TRUE(follows(seen, chances));
  }
}

TEST(Roller, AGameRollsByItsScenariosOwnOdds) {
  const Position start("odds = {back = 0, standing = 0, side = 0, upside-down = 9}");
  Game game = start.game();
  Rng rng(3);
  game.draw(rng);
  const Event roll = game.draw(rng);
  for (const Hand hand : std::get<Rolled>(roll).hands) {
    EXPECT_EQ(hand.size(), kRounds);
    for (const Monkey monkey : hand.monkeys()) EXPECT_EQ(monkey.pose, Pose::upside_down);
  }
}

TEST(Grab, TakesEachMonkeyOfTheColourAsOftenAsTheNext) {
  const Hand hand = hand_of("b2 w1 w1 w1 w4 g3");
  Rng rng(4);
  std::vector<int> seen(kPoseCount);
  for (int draw = 0; draw < 20'000; ++draw) ++seen[index(grab(hand, Colour::white, rng).pose)];
  EXPECT_TRUE(follows(seen, {0.75, 0, 0, 0.25}));
  EXPECT_FALSE(follows(seen, {0.72, 0, 0, 0.28})) << "the test must be able to fail";
}

}  // namespace
}  // namespace sambiki
