#include "rules/progress.hpp"

#include <gtest/gtest.h>

#include "testing/position.hpp"

namespace sambiki {
namespace {

constexpr Tricks kFourOneOne{
    "b3 b1 b2",  // seat 0, on its side
    "b4 b2 b1",  // seat 0, upside-down
    "w1 w2 w1",  // seat 1, standing
    "w1 w1 w1",  // seat 0, which plays last
    "g1 g1 g3",  // seat 2, on its side
    "g4 g1 g2",  // seat 0, upside-down
};

constexpr Tricks kTwoTrumps{
    "b1 w1* g4",  // seat 1, with a trump
    "b4 w1 g4",   // seat 1
    "b1 w1 g2*",  // seat 2, with a trump, and then all the rest
    "b1 w1 g1",  "b1 w1 g1", "b1 w1 g1",
};

Position aiming_at(const std::string& goal, Seat first = Seat::zero) {
  return Position("bananas.uses = ['trump']\ngoal = [{" + goal + "}]", first);
}

GoalProgress first_goal(const Position& game) {
  return progress(game.table(), game.table().scenario().goals.front());
}

/// What each place has counted at the end.
std::vector<int> counts(const std::string& what, const Tricks& tricks = kFourOneOne) {
  std::vector<int> values;
  const Position game = aiming_at("who = 'each', at_least = 1, " + what).play(tricks);
  for (const Standing& standing : first_goal(game).standings) values.push_back(standing.value);
  return values;
}

bool wins(const std::string& goal) {
  return aiming_at(goal).play(kFourOneOne).game().outcome() == Outcome::won;
}

/// After each of the six tricks: '.' while the goal is open, then 'm' for met or 'f' for failed.
std::string verdicts(const std::string& goal, const Tricks& tricks = kFourOneOne) {
  Position game = aiming_at(goal);
  std::string letters;
  for (int rounds = 1; rounds <= kRounds; ++rounds) {
    letters += ".mf"[index(first_goal(game.play(tricks, rounds)).status)];
  }
  return letters;
}

TEST(Count, TricksAreFilteredByRoundAndByTheWinningMonkey) {
  EXPECT_EQ(counts("count = 'tricks'"), (std::vector{4, 1, 1}));
  EXPECT_EQ(counts("rounds = [1, 3]"), (std::vector{1, 1, 0}));
  EXPECT_EQ(counts("colour = 'grey'"), (std::vector{1, 0, 1}));
  EXPECT_EQ(counts("pose = ['side', 'standing']"), (std::vector{1, 1, 1}));
  EXPECT_EQ(counts("colour = 'brown', pose = 'upside-down'"), (std::vector{1, 0, 0}));
  EXPECT_EQ(counts("trump = true", kTwoTrumps), (std::vector{0, 1, 1}));
  EXPECT_EQ(counts("trump = false", kTwoTrumps), (std::vector{0, 1, 3}));
}

TEST(Count, MonkeysAreFilteredOneByOne) {
  EXPECT_EQ(counts("count = 'monkeys'"), (std::vector{12, 3, 3}));
  EXPECT_EQ(counts("count = 'monkeys', pose = 'back'"), (std::vector{6, 2, 2}));
  EXPECT_EQ(counts("count = 'monkeys', colour = 'brown'", kTwoTrumps), (std::vector{0, 2, 4}));
  EXPECT_EQ(counts("count = 'monkeys', trump = true", kTwoTrumps), (std::vector{0, 1, 1}));
}

TEST(Count, AStreakIsTheLongestRunOfMatchingRounds) {
  EXPECT_EQ(counts("count = 'streak'"), (std::vector{2, 1, 1}));
  EXPECT_EQ(counts("count = 'streak', pose = 'upside-down'"), (std::vector{1, 0, 0}));
  EXPECT_EQ(counts("count = 'streak', rounds = [3, 5, 6]", kTwoTrumps), (std::vector{0, 0, 2}));
}

TEST(Count, ColoursAndPosesAreTheDistinctOnesOfWinningMonkeys) {
  EXPECT_EQ(counts("count = 'colours'"), (std::vector{3, 1, 1}));
  EXPECT_EQ(counts("count = 'colours'", kTwoTrumps), (std::vector{0, 1, 1}));
  EXPECT_EQ(counts("count = 'poses'"), (std::vector{3, 1, 1}));
  EXPECT_EQ(counts("count = 'poses', rounds = [2, 6]"), (std::vector{1, 0, 0}));
}

TEST(Goal, EachAnyAndTeam) {
  EXPECT_TRUE(wins("who = 'each', at_least = 1"));
  EXPECT_FALSE(wins("who = 'each', at_most = 3"));
  EXPECT_TRUE(wins("who = 'any', exactly = 4"));
  EXPECT_FALSE(wins("who = 'any', at_least = 2, at_most = 3")) << "one seat must meet both bounds";
  EXPECT_TRUE(wins("who = 'team', pose = 'side', exactly = 2"));
  EXPECT_TRUE(wins("who = 'team', count = 'poses', exactly = 4"));
  EXPECT_TRUE(wins("who = 'team', count = 'streak', exactly = 6"));
}

TEST(Goal, ComparisonsAreStrict) {
  EXPECT_TRUE(wins("who = 'first', more_than = ['second', 'third']"));
  EXPECT_TRUE(wins("who = 'second', fewer_than = 'first'"));
  EXPECT_FALSE(wins("who = 'second', more_than = 'third'"));
  EXPECT_FALSE(wins("who = 'second', fewer_than = ['first', 'third']"));
}

TEST(Goal, AllMustHold) {
  EXPECT_TRUE(wins("who = 'first', exactly = 4}, {who = 'third', exactly = 1"));
  EXPECT_FALSE(wins("who = 'first', exactly = 4}, {who = 'third', exactly = 2"));
}

TEST(Goal, PlacesStayWithTheSeatsThatBeganInThem) {
  const Position game = aiming_at("who = 'second', exactly = 4", Seat::two).play(kFourOneOne);
  EXPECT_EQ(game.game().outcome(), Outcome::won);
  EXPECT_EQ(first_goal(game).standings.at(0).seat, Seat::zero);
}

TEST(Goal, ABidIsAnExactBound) {
  const auto after_bids = [](int first, int second, int third) {
    const char* hand = "b1 b1 w1 w1 g1 g1";
    Position game = aiming_at("who = 'each', exactly = 'bid'").deal(hand, hand, hand);
    EXPECT_EQ(first_goal(game).status, Status::open);
    game.bid(first).bid(second).bid(third);
    return game;
  };
  EXPECT_EQ(after_bids(4, 1, 1).play(kFourOneOne).game().outcome(), Outcome::won);
  EXPECT_EQ(after_bids(4, 2, 0).play(kFourOneOne).game().outcome(), Outcome::lost);
  EXPECT_EQ(first_goal(after_bids(4, 1, 1)).standings.at(0).at_most, 4);
  EXPECT_EQ(first_goal(after_bids(2, 2, 1)).status, Status::failed) << "there are six tricks";
}

TEST(Verdict, ComesAsSoonAsNoWayOfSharingTheTricksCouldChangeIt) {
  EXPECT_EQ(verdicts("who = 'first', at_least = 2"), ".mmmmm");
  EXPECT_EQ(verdicts("who = 'first', exactly = 4"), ".....m");
  EXPECT_EQ(verdicts("who = 'each', exactly = 2"), "...fff");
  EXPECT_EQ(verdicts("who = 'each', at_least = 1"), "....mm");
  EXPECT_EQ(verdicts("who = 'third', at_least = 4"), "..ffff");
  EXPECT_EQ(verdicts("who = 'first', more_than = 'second'"), "....mm");
  EXPECT_EQ(verdicts("who = 'second', rounds = [1, 2], exactly = 0"), ".mmmmm");
  EXPECT_EQ(verdicts("who = 'first', count = 'streak', at_least = 3"), "....ff");
}

TEST(Order, FailsTheGoalThatIsReachedTooSoon) {
  const auto step = [](const std::string& who, int order) {
    return "who = '" + who + "', at_least = 1, order = " + std::to_string(order);
  };
  EXPECT_EQ(verdicts(step("second", 2) + "}, {" + step("first", 1)), "..mmmm");
  EXPECT_EQ(verdicts(step("second", 2) + "}, {" + step("third", 1)), "..ffff");
  EXPECT_EQ(verdicts(step("third", 1) + "}, {" + step("second", 2)), "....mm");
  EXPECT_FALSE(wins(step("third", 1) + "}, {" + step("second", 2)));
  EXPECT_TRUE(wins(step("third", 1) + "}, {" + step("second", 1))) << "equals go in any order";
  EXPECT_TRUE(wins(step("each", 1) + "}, {" + step("third", 6))) << "the same round is fine";
}

TEST(Order, TellsWhatTakingATrickWouldDo) {
  const Position game = aiming_at(
      "who = 'first', at_least = 1, order = 1}, "
      "{who = 'second', at_least = 1, order = 2");
  const std::vector<Goal>& goals = game.table().scenario().goals;
  EXPECT_EQ(effect_of_taking(game.table(), goals[0], Seat::zero, {}), Effect::helps);
  EXPECT_EQ(effect_of_taking(game.table(), goals[1], Seat::one, {}), Effect::breaks);
  EXPECT_EQ(effect_of_taking(game.table(), goals[1], Seat::two, {}), Effect::none);
}

TEST(Verdict, KnowsWhenAColourHasRunOut) {
  EXPECT_EQ(verdicts("who = 'third', colour = 'brown', at_least = 1"), ".fffff");
}

TEST(Verdict, GoalsCanBeDoomedTogetherThoughNoneHasFailed) {
  Position game = aiming_at("who = 'second', at_least = 3}, {who = 'third', at_least = 2");
  EXPECT_FALSE(doomed(game.play(kFourOneOne, 1).table()));
  EXPECT_TRUE(doomed(game.play(kFourOneOne, 2).table()));
  for (const Goal& goal : game.table().scenario().goals) {
    EXPECT_EQ(status(game.table(), goal), Status::open);
  }
  EXPECT_EQ(game.game().outcome(), Outcome::unfinished);
}

TEST(Verdict, NothingIsPlayedAfterTheSixthTrick) {
  const Position game = Position("").play(kFourOneOne);
  EXPECT_EQ(game.refusal(Rolled{}), "game_over");
  EXPECT_EQ(game.refusal(Move::play(Seat::zero, {})), "game_over");
}

TEST(Count, LeadsAreTheLeadersWhoeverWins) {
  EXPECT_EQ(counts("count = 'leads', pose = 'back'"), (std::vector{2, 1, 0}));
}

TEST(Count, AWholeTrickIsFilteredByItsLeadItsMonkeysAndItsSum) {
  EXPECT_EQ(counts("led = 'brown'"), (std::vector{2, 0, 0}));
  EXPECT_EQ(counts("sum = [3, 4]"), (std::vector{1, 1, 0}));
  EXPECT_EQ(counts("holds = [{pose = 'back'}, {pose = 'back'}]"), (std::vector{1, 1, 1}));
  EXPECT_EQ(counts("count = 'monkeys', holds = {pose = 'upside-down'}"), (std::vector{6, 0, 0}));
}

TEST(Goal, MayListNumbersBalanceThePlayersOrCompareTwoCounts) {
  EXPECT_TRUE(wins("who = 'each', exactly = [1, 4]"));
  EXPECT_FALSE(wins("who = 'first', exactly = [3, 5]"));
  EXPECT_TRUE(wins("who = 'each', within = 3"));
  EXPECT_FALSE(wins("who = 'each', within = 2"));
  EXPECT_TRUE(wins("who = 'second', same_as = 'third'"));
  EXPECT_FALSE(wins("who = 'second', same_as = 'others'"));
  EXPECT_TRUE(wins("who = 'first', colour = 'brown', more_than = {colour = 'white'}"));
  EXPECT_FALSE(wins("who = 'team', colour = 'brown', more_than = {colour = 'white'}"));
}

TEST(Goal, AlwaysIsTestedEachRoundAndOfOnePlayerThroughout) {
  EXPECT_EQ(verdicts("who = 'each', within = 1, always = true"), ".fffff");
  EXPECT_TRUE(wins("who = 'any', exactly = [0, 3, 4]"));
  EXPECT_FALSE(wins("who = 'any', exactly = [0, 3, 4], always = true"));
}

TEST(Goal, AnyOfFailsOnlyWithItsLastWay) {
  EXPECT_EQ(verdicts("any_of = [{who = 'first', exactly = 0}, {who = 'second', exactly = 0}]"),
            "..ffff");
  EXPECT_EQ(verdicts("any_of = [{who = 'first', exactly = 0}, {who = 'first', at_least = 3}]"),
            "...mmm");
}

TEST(Order, IsNotMetWhileAFreeTaskMayBringAnEarlierStep) {
  Position game(
      "goal = {who = 'team', at_least = 1, order = 2}\ntask.goal = {at_least = 2, order = 1}");
  EXPECT_EQ(
      first_goal(game.deal("b1 b1 w1 w1 g1 g1", "b1 b1 w1 w1 g1 g1", "b1 b1 w1 w1 g1 g1")).status,
      Status::open);
  EXPECT_EQ(first_goal(game.take(0)).status, Status::failed);
}

}  // namespace
}  // namespace sambiki
