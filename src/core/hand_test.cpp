#include "core/hand.hpp"

#include <algorithm>

#include <gtest/gtest.h>

#include "core/rng.hpp"
#include "testing/position.hpp"

namespace sambiki {
namespace {

TEST(Hand, IsWrittenByColourAndThenByPose) {
  EXPECT_EQ(words_of(SeenHand::of(hand_of("g4 b3 w2 b1 g1 w2"))), "b1 b3 w2 w2 g1 g4");
}

TEST(Hand, ItsPackedCountsAgreeWithAPlainList) {
  Rng rng(1);
  for (int trial = 0; trial < 2000; ++trial) {
    std::vector<Monkey> list(rng.below(kRounds + 1));
    // Few kinds, so that counts run high.
    const int kinds = 1 + rng.below(kKindCount);
    const int from = rng.below(kKindCount);
    Hand hand;
    Split split;
    unsigned held = 0;
    for (Monkey& monkey : list) {
      monkey = Monkey::of_kind((from + rng.below(kinds)) % kKindCount);
      hand.add(monkey);
      split.add(monkey.colour);
      held |= 1U << monkey.kind();
    }
    std::sort(list.begin(), list.end(), [](Monkey a, Monkey b) { return a.kind() < b.kind(); });
    ASSERT_EQ(hand.monkeys(), list);
    ASSERT_EQ(hand.size(), static_cast<int>(list.size()));
    ASSERT_EQ(hand.split(), split);
    ASSERT_EQ(hand.kinds(), held);
    for (const Monkey monkey : list) hand.remove(monkey);
    ASSERT_EQ(hand, Hand());
  }
}

TEST(Split, CoversOnlyWhatItHoldsOfEveryColour) {
  EXPECT_TRUE(Split(2, 0, 4).covers({2, 0, 1}));
  EXPECT_FALSE(Split(2, 0, 4).covers({0, 1, 0}));
  EXPECT_FALSE(Split(2, 0, 4).covers({3, 0, 0}));
  EXPECT_EQ(Split(2, 0, 4).present(), ColourSet({Colour::brown, Colour::grey}));
  EXPECT_EQ(kAllMonkeys - Split(2, 0, 4), Split(4, 6, 2));
  EXPECT_EQ(kAllMonkeys.size(), 18);
}

}  // namespace
}  // namespace sambiki
