#include "rules/legal.hpp"

#include <gtest/gtest.h>

#include "testing/position.hpp"

namespace sambiki {
namespace {

constexpr const char* kMixedHand = "b1 b3 w2 w2 g1 g4";
constexpr const char* kNoGrey = "b1 b1 b2 b3 w1 w1";
constexpr const char* kNoBrown = "w1 w3 g1 g1 g2 g3";

Position first_roll(const std::string& rules, int bananas = kMaxBananas) {
  return Position(rules, Seat::zero, bananas).roll(kMixedHand, kNoGrey, kNoBrown);
}

TEST(Following, TheLeaderPlaysAnyMonkeyThatItHolds) {
  const Position game = first_roll("");
  EXPECT_EQ(game.legal(), "b1 b3 w2 g1 g4");
  EXPECT_EQ(game.refusal("b2"), "not_in_hand");
  EXPECT_EQ(game.refusal("b?"), "pose_missing");
  EXPECT_EQ(game.refusal(Move::play(Seat::one, play_of("b1").monkey)), "not_your_turn");
}

TEST(Following, ASeatFollowsTheLedColourIfItCan) {
  Position game = first_roll("").play("b3");
  EXPECT_EQ(game.legal(), "b1 b2 b3");
  EXPECT_EQ(game.refusal("w1"), "must_follow");
  EXPECT_EQ(game.play("b1").legal(), "w1 w3 g1 g2 g3");
  EXPECT_EQ(game.play("w3").table().lacks(Seat::two), ColourSet{Colour::brown});
}

TEST(NoLead, BindsOnlyALeaderThatHoldsAnotherColour) {
  Position game = first_roll("table.no_lead = ['white', 'grey']");
  EXPECT_EQ(game.legal(), "b1 b3");
  EXPECT_EQ(game.refusal("w2"), "no_lead");
  EXPECT_EQ(game.play("b1 b1").legal(), "w1 w3 g1 g2 g3");

  game =
      Position("table.no_lead = ['white', 'grey']", Seat::two).roll(kMixedHand, kNoGrey, kNoBrown);
  EXPECT_EQ(game.legal(), "w1 w3 g1 g2 g3");
  EXPECT_EQ(game.play("w1").table().lacks(Seat::two), ColourSet{Colour::brown});
  EXPECT_EQ(game.legal(), "w2");
}

TEST(Following, TheWinnerLeadsAfterANewRoll) {
  Position game = first_roll("").play("b1 b2 g3");
  EXPECT_EQ(game.legal(), "");
  EXPECT_EQ(game.refusal(Move::play(Seat::one, play_of("b1").monkey)), "roll_due");
  game.roll("b1 w1 w1 g1 g1", "b4 b4 b4 w4 w4", "w1 w1 g1 g1 g1");
  EXPECT_EQ(game.mover(), Seat::one);
  EXPECT_EQ(game.legal(), "b4 w4");
}

TEST(Following, ABlindSeatNamesOnlyAColour) {
  Position game = first_roll("table.blind = ['first', 'second']\nbananas.uses = ['trump']");
  EXPECT_EQ(game.legal(), "b? w? g?");
  EXPECT_EQ(game.refusal("b1"), "blind_pose");
  EXPECT_EQ(game.refusal("b2"), "blind_pose") << "a refusal must not tell what it holds";
  EXPECT_EQ(game.play("g1").legal(), "b? w? b?* w?*");
  EXPECT_EQ(game.refusal("g?"), "not_in_hand");
}

TEST(Bananas, NoneCanBeSpentUnlessTheScenarioSaysHow) {
  const Position game = first_roll("").play("g1");
  EXPECT_EQ(game.refusal("b1*"), "trump_not_allowed");
  EXPECT_EQ(game.refusal(Move::reroll(Seat::one)), "reroll_not_allowed");
  EXPECT_EQ(first_roll("table.signals = true").refusal(Move::show(Seat::zero)), "show_not_allowed");
}

TEST(Bananas, OnlyAFollowerWithoutTheLedColourMayTrump) {
  Position game = first_roll("bananas.uses = ['trump']");
  EXPECT_EQ(game.refusal("b3*"), "trump_on_colour");
  game.play("b3");
  EXPECT_EQ(game.refusal("b1*"), "trump_on_colour");
  EXPECT_EQ(game.refusal("w1*"), "must_follow");
  EXPECT_EQ(game.play("b1").legal(), "w1 w3 g1 g2 g3 w1* w3* g1* g2* g3*");
  EXPECT_EQ(game.play("g1*").table().leader(), Seat::two);
  EXPECT_EQ(game.table().bananas(), 2);
}

TEST(Bananas, ABeatenTrumpIsStillPaidFor) {
  Position game("bananas.uses = ['trump']");
  game.roll("b1 b1 b1 b1 b1 b1", "w1 w1 w1 w1 w1 w1", "g1 g1 g1 g1 g1 g1").play("b1 w1* g1*");
  EXPECT_EQ(game.table().leader(), Seat::two);
  EXPECT_EQ(game.table().bananas(), 1);
}

TEST(Bananas, ARerollKeepsTheColoursAndTheTurn) {
  Position game = first_roll("bananas.uses = ['reroll']").play("b3");
  EXPECT_EQ(game.refusal(Rerolled{Seat::one, hand_of(kMixedHand)}), "bad_roll");
  game.reroll("b1 b1 b1 b4 w1 w2");
  EXPECT_EQ(game.mover(), Seat::one);
  EXPECT_EQ(game.legal(), "b1 b4 reroll");
  EXPECT_EQ(game.table().bananas(), 2);
}

TEST(Bananas, SpendingStopsAtTheLimitOrWithThePool) {
  const Move again = Move::reroll(Seat::zero);
  const std::string rules = "bananas.uses = ['reroll']\n";
  EXPECT_EQ(first_roll(rules + "bananas.limit = 1").reroll(kMixedHand).refusal(again),
            "banana_limit");
  EXPECT_EQ(first_roll(rules, 1).reroll(kMixedHand).refusal(again), "no_bananas");
  EXPECT_EQ(first_roll(rules, 0).legal(), "b1 b3 w2 g1 g4");
}

TEST(Talk, GoesOnceRoundFromTheLeaderAfterEachRoll) {
  Position game = first_roll("table.signals = true");
  EXPECT_EQ(game.legal(), "want avoid nothing");
  EXPECT_EQ(game.refusal("b1"), "talk_due");
  game.say(Signal::avoid).say(Signal::want).say(Signal::nothing);
  EXPECT_EQ(game.refusal(Move::say(Seat::zero, Signal::want)), "play_due");
  game.play("b1 b2 g3").roll("b1 w1 w1 g1 g1", "b4 b4 b4 w4 w4", "w1 w1 g1 g1 g1");
  EXPECT_EQ(game.mover(), Seat::one);
  EXPECT_EQ(game.legal(), "want avoid nothing");
}

TEST(Talk, PassesOverMuteSeats) {
  Position game = first_roll("table = {signals = true, mute = ['first', 'third']}");
  EXPECT_EQ(game.mover(), Seat::one);
  EXPECT_EQ(game.say(Signal::want).table().phase(), Phase::play);
  EXPECT_EQ(game.mover(), Seat::zero);
}

TEST(Talk, WithoutSignalsLastsOnlyWhileAShowCanBePaidFor) {
  Position game = first_roll("bananas.uses = ['show']", 1);
  EXPECT_EQ(game.legal(), "nothing show");
  EXPECT_EQ(game.refusal(Move::say(Seat::zero, Signal::want)), "no_signals");
  EXPECT_EQ(game.refusal(Shown{Seat::zero, hand_of("b1 b1 w2 w2 g1 g4")}), "bad_show");
  EXPECT_EQ(game.show(kMixedHand).table().phase(), Phase::play);
  EXPECT_EQ(game.table().bananas(), 0);
}

TEST(Bids, ComeInOrderOfPlaceBetweenTheDealAndTheFirstRoll) {
  Position game("goal = [{who = 'third', exactly = 'bid'}, {who = 'first', exactly = 'bid'}]",
                Seat::one);
  game.deal(kMixedHand, kNoGrey, kNoBrown);
  EXPECT_EQ(game.mover(), Seat::one);
  EXPECT_EQ(game.legal(), "0 1 2 3 4 5 6");
  for (const int amount : {-1, 7, 256}) {
    EXPECT_EQ(game.refusal(Move::bid(Seat::one, amount)), "bad_bid");
  }
  EXPECT_EQ(game.refusal(Rolled{}), "bid_due");
  EXPECT_EQ(game.bid(6).mover(), Seat::zero);
  EXPECT_EQ(game.bid(0).table().phase(), Phase::roll);
  EXPECT_EQ(game.table().bid(Seat::one), 6);
  EXPECT_EQ(game.table().bid(Seat::two), std::nullopt);
}

TEST(Chance, ADealIsSixEachFromSixOfEachColour) {
  const Position game("");
  const Split even(2, 2, 2);
  EXPECT_EQ(game.refusal(Dealt{{{even, even, even}}}), "");
  EXPECT_EQ(game.refusal(Dealt{{{even, even, Split(3, 2, 1)}}}), "bad_deal");
  EXPECT_EQ(game.refusal(Dealt{{{even, Split(3, 2, 2), Split(1, 2, 2)}}}), "bad_deal");
  EXPECT_EQ(game.refusal(Rolled{}), "deal_due");
}

TEST(Chance, ARollKeepsEachHandsColours) {
  const Position game = Position("").deal(kMixedHand, kNoGrey, kNoBrown);
  EXPECT_EQ(game.refusal(Rolled{{{hand_of(kMixedHand), hand_of(kNoBrown), hand_of(kNoGrey)}}}),
            "bad_roll");
}

TEST(Odds, AreScaledToSumToOneHoweverLarge) {
  EXPECT_DOUBLE_EQ(Odds{}.chances()[Pose::back], 0.5);
  EXPECT_DOUBLE_EQ(Odds{}.chances()[Pose::upside_down], 0.08);
  const Odds huge{{{1e308, 1e308, 0, 0}}};
  EXPECT_EQ(huge.chances(), (ByPose<double>{{0.5, 0.5, 0, 0}}));
}

Position just_dealt(const std::string& rules, Seat first = Seat::zero) {
  return Position(rules, first).deal("b1 b1 w1 w1 g1 g1", "b1 b1 b1 b1 w1 w1", "w1 w1 g1 g1 g1 g1");
}

TEST(Pass, IsOfAColourAsDealtAndAllChangeHandsAtOnce) {
  Position game = just_dealt("table.pass = 'left'").pass("g");
  EXPECT_EQ(game.legal(), "pass:b pass:w");
  EXPECT_EQ(game.refusal(Move::pass(Seat::one, Colour::grey)), "bad_pass");
  EXPECT_EQ(game.pass("b").seen(Seat::one, Seat::one), "b? b? b? b? w? w?");
  EXPECT_EQ(game.pass("w").seen(Seat::one, Seat::one), "b? b? b? w? w? g?");
  EXPECT_EQ(just_dealt("table.pass = 'right'").pass("gbw").seen(Seat::one, Seat::one),
            "b? b? b? w? w? w?");
}

TEST(Draft, ASeatMayTakeNothingOnlyIfThoseAfterItCanTakeTheRest) {
  const std::string task = "[[task]]\ngoal = {at_least = 1}\n";
  Position lone = just_dealt(task, Seat::two);
  EXPECT_EQ(lone.legal(), "take:0 take:nothing");
  EXPECT_EQ(lone.take({}).take({}).legal(), "take:0");
  EXPECT_EQ(lone.refusal(Move::take(Seat::one, {})), "must_take");
  EXPECT_EQ(lone.take(0).table().phase(), Phase::roll);

  Position four = just_dealt(task + task + task + task).take(2);
  EXPECT_EQ(four.legal(), "take:0 take:1 take:3");
  EXPECT_EQ(four.refusal(Move::take(Seat::one, 2)), "bad_take");
  EXPECT_EQ(four.take(0).take(3).legal(), "take:1 take:nothing");
}

TEST(Draft, ComesBeforeTheBidsWhichFallToTheTakers) {
  Position game = just_dealt("[[task]]\ngoal = {exactly = 'bid'}");
  EXPECT_EQ(game.refusal(Move::bid(Seat::zero, 1)), "draft_due");
  EXPECT_EQ(game.take({}).take(0).mover(), Seat::one);
  EXPECT_EQ(game.bid(3).table().phase(), Phase::roll);
}

TEST(Tells, AreTrueAndGiveATurnToTalkWhileTheyLast) {
  Position game = first_roll("table = {tells = 1, mute = 'third'}");
  EXPECT_EQ(game.legal(), "nothing tell:b tell:w tell:g");
  EXPECT_EQ(game.refusal(Told{Seat::zero, Colour::brown, 3}), "bad_tell");
  game.tell(Colour::brown).say(Signal::nothing).play("b3 b1 g1");
  game.roll("b1 w1 w1 g1 g1", "b1 b1 b1 w1 w1", "w1 w1 g1 g1 g1");
  EXPECT_EQ(game.mover(), Seat::one);
}

TEST(Bananas, TurnAMonkeyOneStepAndDoNothingElse) {
  Position game = first_roll("bananas.uses = ['turn', 'trump']");
  EXPECT_EQ(game.refusal("b1-"), "bad_turn");
  EXPECT_EQ(game.refusal("g4+"), "bad_turn");
  EXPECT_EQ(game.play("b3 b2+").refusal("g3*+"), "one_banana");
  EXPECT_EQ(game.play("g3+").table().leader(), Seat::one);
  EXPECT_EQ(game.table().bananas(), 1);
  EXPECT_EQ(first_roll("bananas.uses = 'turn'\ntable.blind = 'first'").refusal("b?+"),
            "blind_turn");
}

TEST(TrumpColour, TrumpsForNothingButOnlyOffColour) {
  Position game = first_roll("bananas.uses = 'trump'\ntable.trump_colour = 'grey'").play("b3 b1");
  EXPECT_EQ(game.refusal("g1*"), "already_trump");
  EXPECT_EQ(game.play("g1").table().leader(), Seat::two);
  EXPECT_EQ(game.table().bananas(), kMaxBananas);
  const Position led = first_roll("table.trump_colour = 'grey'").play("g4 b1 g1");
  EXPECT_FALSE(led.table().tricks().front().winning().trump);
}

TEST(Rounds, BringTheirOwnRulesAndMoveTheTraitsOn) {
  Position game = first_roll("table = {signals = 2, inverted = 2, rotate = true, blind = 'third'}");
  game.play("b3 b1 g1").roll("b1 w1 w1 g1 g1", "b2 b2 b2 w1 w1", "w1 w1 g1 g1 g1");
  EXPECT_EQ(game.legal(), "want avoid nothing");
  game.say(Signal::want).say(Signal::want).say(Signal::want);
  EXPECT_EQ(game.legal(), "b? w? g?");
  EXPECT_EQ(game.play("b1 b2 w1").table().leader(), Seat::zero);
}

}  // namespace
}  // namespace sambiki
