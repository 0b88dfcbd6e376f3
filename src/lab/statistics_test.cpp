#include "lab/statistics.hpp"

#include <gtest/gtest.h>

#include "core/rng.hpp"
#include "lab/odds_estimate.hpp"

namespace sambiki {
namespace {

TEST(Wilson, MatchesTheRootsOfTheScoreEquation) {
  const Estimate half = wilson({50, 100});
  EXPECT_DOUBLE_EQ(half.value, 0.5);
  EXPECT_NEAR(half.low, 0.403832, 1e-6);
  EXPECT_NEAR(half.high, 0.596168, 1e-6);

  const Estimate rare = wilson({1, 29});
  for (const double end : {rare.low, rare.high}) {
    const double gap = rare.value - end;
    EXPECT_NEAR(gap * gap * 29 / (end * (1 - end)), 3.841459, 1e-6);
  }
}

TEST(Wilson, KeepsAWidthAtTheEnds) {
  EXPECT_EQ(wilson({0, 20}).low, 0);
  EXPECT_NEAR(wilson({0, 20}).high, 0.161125, 1e-6);
  EXPECT_EQ(wilson({20, 20}).high, 1);
  EXPECT_EQ(wilson({0, 0}), (Estimate{0, 0, 1}));
}

TEST(PairedDifference, IsNarrowWhenFewGamesDiffer) {
  const Estimate change = paired_difference({.games = 1000, .only_first = 10, .only_second = 30});
  EXPECT_DOUBLE_EQ(change.value, 0.02);
  EXPECT_NEAR(change.low, 0.007496, 1e-6);
  EXPECT_NEAR(change.high, 0.032424, 1e-6);
}

TEST(PairedDifference, HoldsItsOwnValueAndStaysInRange) {
  for (std::uint64_t games = 0; games <= 30; ++games) {
    for (std::uint64_t first = 0; first <= games; ++first) {
      for (std::uint64_t second = 0; first + second <= games; ++second) {
        const Estimate change = paired_difference({games, first, second});
        ASSERT_TRUE(-1 <= change.low && change.low <= change.value);
        ASSERT_TRUE(change.value <= change.high && change.high <= 1);
      }
    }
  }
}

TEST(PairedDifference, CoversTheTruthNineteenTimesInTwenty) {
  Rng rng(1);
  int covered = 0;
  for (int experiment = 0; experiment < 2000; ++experiment) {
    Pairs pairs{.games = 300};
    for (std::uint64_t game = 0; game < pairs.games; ++game) {
      const double luck = rng.unit();
      pairs.only_first += luck < 0.05 ? 1 : 0;
      pairs.only_second += luck > 0.88 ? 1 : 0;
    }
    const Estimate change = paired_difference(pairs);
    covered += change.low <= 0.07 && 0.07 <= change.high ? 1 : 0;
  }
  EXPECT_NEAR(covered, 1900, 35);
}

TEST(OddsEstimate, KnowsNothingBeforeTheFirstRoll) {
  const OddsEstimate estimate = estimate_odds({});
  EXPECT_EQ(estimate.margin, 0.5);
  EXPECT_EQ(estimate.rolls_to_go, 1068U);
  EXPECT_FALSE(estimate.differs_from_assumed);
}

TEST(OddsEstimate, AsksForRollsUntilTheMarginIsGood) {
  const OddsEstimate early = estimate_odds({{50, 20, 22, 8}});
  EXPECT_EQ(early.chances[Pose::back], wilson({50, 100}));
  EXPECT_EQ(early.rolls_to_go, 968U);
  const OddsEstimate late = estimate_odds({{550, 220, 242, 88}});
  EXPECT_LT(late.margin, kGoodOddsMargin);
  EXPECT_EQ(late.rolls_to_go, 0U);
}

TEST(OddsEstimate, DoubtsTheAssumptionOnlyOnEnoughEvidence) {
  EXPECT_FALSE(estimate_odds({{0, 0, 0, 5}}).differs_from_assumed);
  EXPECT_FALSE(estimate_odds({{45, 24, 21, 10}}).differs_from_assumed);
  EXPECT_TRUE(estimate_odds({{25, 25, 25, 25}}).differs_from_assumed);
}

}  // namespace
}  // namespace sambiki
