#include "bots/partner.hpp"

#include <memory>
#include <string>

#include <gtest/gtest.h>

#include "referee/projection.hpp"
#include "testing/position.hpp"
#include "testing/random_games.hpp"
#include "testing/scenarios.hpp"

namespace sambiki {
namespace {

constexpr const char* kShortGame = "[[goal]]\nwho = 'each'\nrounds = [1, 2, 3]\nexactly = 1\n";

Move chosen(const Bot& bot, const Game& game, SeatSet kin = SeatSet::all()) {
  Rng rng(1);
  return bot.choose_among(kin, game.view(game.table().to_move()), rng);
}

Move partners_move(const Game& game, double price = 0) {
  return chosen(Partner(game.table().scenario(), game.table().bananas(), {.banana_price = price}),
                game);
}

/// Asks the bot at every turn of a game that random moves drive.
void expect_legal_moves_throughout(const Bot& bot, const GameSetup& setup, Rng& rng) {
  Game game(setup);
  const SeatSet kin = SeatSet::from_bits(rng.below(8));
  for (const Event& event : random_record(setup, rng).events) {
    if (!game.chance_due()) {
      ASSERT_TRUE(Game(game).make(chosen(bot, game, kin), rng));
    }
    ASSERT_TRUE(game.apply(event));
  }
}

struct Score {
  int wins = 0;
  int spent = 0;
};

Score score_of(const Bot& bot, const Scenario& scenario, int games) {
  const GameSetup setup{std::make_shared<const Scenario>(scenario), Seat::zero, kMaxBananas};
  Score score;
  for (int number = 0; number < games; ++number) {
    Rng rng(number);
    Game game(setup);
    while (!game.over()) {
      if (game.chance_due()) {
        game.draw(rng);
      } else {
        game.make(chosen(bot, game), rng).value();
      }
    }
    score.wins += game.outcome() == Outcome::won ? 1 : 0;
    score.spent += kMaxBananas - game.table().bananas();
  }
  return score;
}

TEST(Partner, AnswersAnyLegalHistoryOfAnyScenario) {
  Rng rng(3);
  for (int tried = 0; tried < 24; ++tried) {
    const GameSetup setup = random_setup(rng);
    expect_legal_moves_throughout(Partner(*setup.scenario, setup.bananas, {}), setup, rng);
  }
}

TEST(Partner, PlaysAScenarioTooLargeToPlanWhole) {
  const GameSetup setup{std::make_shared<const Scenario>(vast_scenario()), Seat::zero, kMaxBananas};
  const Partner partner(*setup.scenario, setup.bananas, {});
  EXPECT_TRUE(partner.rough(Game(setup).view(kSpectator)));
  Rng rng(4);
  expect_legal_moves_throughout(partner, setup, rng);
}

TEST(Team, AnswersHistoriesThatItsConventionsRuleOut) {
  Rng rng(5);
  for (const char* twist :
       {"table.signals = true\ntable.box = ['first']\n", "bananas.uses = ['show']\n",
        "task = [{ goal = { rounds = 1, exactly = 1 } }]\n", "table.pass = 'left'\n"}) {
    const GameSetup setup{
        std::make_shared<const Scenario>(scenario_with(std::string(twist) + kShortGame)), Seat::one,
        2};
    const auto team = make_bot(BotKind::team, *setup.scenario, setup.bananas, {.effort = 0.1});
    for (int game = 0; game < 5; ++game) expect_legal_moves_throughout(*team, setup, rng);
  }
}

TEST(Bots, MakeTheSameMoveFromTheSameViewWhateverIsHidden) {
  const char* own = "b1 b3 w2 w2 g1 g4";
  const auto one = Position(kShortGame).roll(own, "b1 b1 b2 b3 w1 w1", "w1 w3 g1 g1 g2 g3");
  const auto other = Position(kShortGame).roll(own, "w4 w4 g4 g4 g4 g4", "b4 b4 b4 b4 w4 w4");
  for (const BotKind kind : kBotKinds) {
    const auto bot = make_bot(kind, one.table().scenario(), 0, {.effort = 0.1});
    EXPECT_EQ(chosen(*bot, one.game()), chosen(*bot, other.game())) << name_of(kind);
  }
}

TEST(Partner, RatesAViewAlikeWhateverItWasAskedBefore) {
  const GameSetup setup{std::make_shared<const Scenario>(bench_scenario("fair-shares-trump")),
                        Seat::two, 2};
  const Partner used(*setup.scenario, setup.bananas, {});
  Rng rng(6);
  for (int game = 0; game < 3; ++game) {
    const Record record = beginning(random_record(setup, rng), 7 + 4 * game);
    const Game now = replay(record).value();
    const SeatSet kin = SeatSet::from_bits(7 - game);
    used.rate(now.view(now.table().to_move()));
    const auto from_game = used.rate(now.view(now.table().to_move()), kin);
    const SeenRecord seen = project(record, now.table().to_move());
    const auto from_record =
        Partner(*setup.scenario, setup.bananas, {}).rate(view_from(seen).value(), kin);
    ASSERT_EQ(from_game.size(), from_record.size());
    for (std::size_t at = 0; at < from_game.size(); ++at) {
      EXPECT_EQ(from_game[at].move, from_record[at].move);
      EXPECT_EQ(from_game[at].chance, from_record[at].chance);
    }
  }
}

TEST(Partner, TrumpsWhenItMustAndKeepsABananaThatAddsNothing) {
  const auto third_to_play = [](const std::string& who) {
    return Position("bananas.uses = ['trump']\n[[goal]]\nwho = '" + who +
                    "'\nrounds = 1\nexactly = 1\n")
        .roll("b1 b3 w2 w2 g1 g4", "b1 b1 b2 b3 w1 w1", "w1 w3 g1 g1 g2 g3")
        .play("b3 b1");
  };
  EXPECT_TRUE(partners_move(third_to_play("third").game()).banana);
  EXPECT_FALSE(partners_move(third_to_play("any").game()).banana);
}

TEST(Partner, SpendsFewerBananasAtAPrice) {
  const Scenario scenario =
      scenario_with(std::string("bananas.uses = ['trump', 'reroll']\n") + kShortGame);
  const Score free = score_of(Partner(scenario, kMaxBananas, {}), scenario, 30);
  const Score dear = score_of(Partner(scenario, kMaxBananas, {.banana_price = 0.3}), scenario, 30);
  EXPECT_LT(dear.spent, free.spent);
}

TEST(Partner, MeansASignalLiterally) {
  const auto first_says = [](const char* hand) {
    const auto game = Position(std::string("table.signals = true\n") + kShortGame)
                          .roll(hand, "b1 b1 w2 w3 g1 g1", "b1 b3 w1 w1 g2 g3");
    return partners_move(game.game()).signal;
  };
  EXPECT_NE(first_says("b4 b4 w4 w4 g4 g4"), Signal::avoid);
  EXPECT_NE(first_says("b1 b1 w1 w1 g1 g1"), Signal::want);
}

TEST(Partner, TakesASignalLiterally) {
  const auto thirds_pose_after = [](Signal signal) {
    const auto game = Position("table.signals = true\ngoal = [{ who = 'each', at_least = 1 }]")
                          .roll("b1 b2 w2 w2 g1 g4", "b1 b3 w1 w3 g1 g1", "b1 b4 w1 w1 g2 g3")
                          .say(Signal::nothing)
                          .say(signal)
                          .say(Signal::nothing)
                          .play("b2 b3");
    return partners_move(game.game()).pose;
  };
  EXPECT_EQ(thirds_pose_after(Signal::want), Pose::back);
  EXPECT_EQ(thirds_pose_after(Signal::avoid), Pose::upside_down);
}

TEST(Partner, KeepsSilentInALostGame) {
  Position game(std::string("table.signals = true\n") + kShortGame);
  game.roll("b4 b4 w2 w2 g1 g4", "b1 b1 w1 w3 g1 g1", "b1 b1 w1 w1 g2 g3");
  game.say(Signal::nothing).say(Signal::nothing).say(Signal::nothing).play("b4 b1 b1");
  game.roll("b4 w2 w2 g1 g4", "b1 w1 w3 g1 g1", "b1 w1 w1 g2 g3");
  game.say(Signal::nothing).say(Signal::nothing).say(Signal::nothing).play("b4 b1 b1");
  game.roll("w2 w2 g1 g4", "w4 w4 g4 g4", "w1 w1 g2 g3");
  for (int turn = 0; turn < kSeatCount; ++turn) {
    EXPECT_EQ(partners_move(game.game()), Move::say(game.mover(), Signal::nothing));
    game.say(Signal::nothing);
  }
}

TEST(Partner, DraftsByItsOwnHand) {
  const auto takes = [](const char* own, const char* next) {
    const auto game = Position(
                          "task = [{ goal = { colour = 'brown', at_least = 2 } }, { goal = { "
                          "colour = 'white', at_least = 2 } }, { goal = { at_least = 1 } }]")
                          .deal(own, next, "b1 b1 w1 w1 g1 g1");
    return partners_move(game.game()).task;
  };
  EXPECT_EQ(takes("b1 b1 b1 b1 g1 g1", "w1 w1 w1 w1 g1 g1"), 0);
  EXPECT_EQ(takes("w1 w1 w1 w1 g1 g1", "b1 b1 b1 b1 g1 g1"), 1);
}

constexpr const char* kSecondNeedsGrey =
    "[[goal]]\nwho = 'second'\ncolour = 'grey'\nat_least = 2\n";
constexpr const char* kEvenHand = "b1 b3 w1 w3 g1 g3";

TEST(Partner, PassesTheColourThatTheReceiverNeeds) {
  const auto game = Position(std::string("table.pass = 'left'\n") + kSecondNeedsGrey)
                        .deal(kEvenHand, kEvenHand, kEvenHand);
  EXPECT_EQ(partners_move(game.game()), Move::pass(Seat::zero, Colour::grey));
}

/// The chance that the first seat gives its best lead, where the second must take the first trick
/// with a grey monkey.
double chance_of_leading_grey(const Position& position) {
  const Partner partner(position.table().scenario(), 0, {});
  const SeatView view = position.game().view(Seat::zero);
  EXPECT_TRUE(partner.rough(view));
  return partner.rate(view).front().chance;
}

constexpr const char* kGreyFirst =
    "[[goal]]\nwho = 'second'\ncolour = 'grey'\nrounds = 1\nexactly = 1\n";

TEST(Partner, RemembersWhatItGave) {
  const auto after_giving = [](const char* dealt, const char* next, const char* picks) {
    return chance_of_leading_grey(
        Position(std::string("table.pass = 'left'\n") + kGreyFirst)
            .deal(dealt, next, "b1 b1 b1 w1 w1 w1")
            .pass(picks)
            .roll("b1 w1 g1 g1 g1 g1", "b1 b1 w1 w1 g1 g1", "b1 b1 b1 w1 w1 w1"));
  };
  EXPECT_GT(after_giving("w1 g1 g1 g1 g1 g1", "b1 b1 b1 w1 w1 g1", "gbb"),
            after_giving("w1 w1 g1 g1 g1 g1", "b1 b1 b1 w1 g1 g1", "wbb") + 0.1);
}

TEST(Partner, UsesWhatItIsToldUnlessItIsDeaf) {
  const auto told = [](const std::string& rules, const char* second, const char* third) {
    return chance_of_leading_grey(Position("table.tells = 1\n" + rules + kGreyFirst)
                                      .roll(kEvenHand, second, third)
                                      .say(Signal::nothing)
                                      .tell(Colour::grey)
                                      .say(Signal::nothing));
  };
  const char* none = "b1 b1 b1 w1 w1 w1";
  const char* four = "b1 w1 g1 g1 g1 g1";
  EXPECT_LT(told("", none, four), 0.001);
  EXPECT_GT(told("", four, none), 0.999);
  const std::string deaf = "table.deaf = ['first']\n";
  EXPECT_EQ(told(deaf, none, four), told(deaf, four, none));
}

TEST(Partner, TellsWhatTheLeaderMustKnow) {
  const auto game = Position("table.tells = 1\n[[goal]]\nwho = 'second'\nrounds = 1\nexactly = 1")
                        .roll(kEvenHand, "b4 b4 b4 w4 w4 w4", "b1 w1 g1 g1 g1 g1")
                        .say(Signal::nothing);
  EXPECT_EQ(partners_move(game.game()).kind, MoveKind::tell);
}

TEST(Bots, TurnAMonkeyOnlyWhenThatHelps) {
  const auto third_to_play = [](const char* hand) {
    return Position("bananas.uses = ['turn']\n[[goal]]\nwho = 'third'\nrounds = 1\nexactly = 1\n")
        .roll("b1 b3 w2 w2 g1 g4", "b1 b1 w1 w1 g1 g1", hand)
        .play("b3 b1");
  };
  const Position short_of = third_to_play("b1 b2 w1 w3 g2 g3");
  const Position enough = third_to_play("b2 b3 w1 w3 g2 g3");
  for (const BotKind kind : {BotKind::beginner, BotKind::partner, BotKind::team}) {
    const auto bot = make_bot(kind, enough.table().scenario(), kMaxBananas, {.effort = 0.01});
    EXPECT_EQ(chosen(*bot, short_of.game()),
              Move::play_turned(Seat::two, {Colour::brown, Pose::standing}, Turn::up));
    EXPECT_EQ(chosen(*bot, enough.game()), Move::play(Seat::two, {Colour::brown, Pose::side}));
  }
}

TEST(Partner, TrustsAPersonLessThanItsOwnKind) {
  const auto game = Position(kShortGame).roll(kEvenHand, kEvenHand, kEvenHand);
  const Partner partner(game.table().scenario(), 0, {});
  const auto chance = [&](SeatSet kin) {
    return partner.rate(game.game().view(Seat::zero), kin).front().chance;
  };
  EXPECT_GT(chance(SeatSet::all()), chance({Seat::one}));
  EXPECT_GT(chance({Seat::one}), chance({}));
}

TEST(Partner, ReadsATaskThatWasTakenForAColour) {
  const auto game = Position("task = [{ goal = { colour = 'brown', at_least = 3 } }]")
                        .deal("b1 b1 b1 b1 g1 g1", "w1 w1 w1 w1 g1 g1", kEvenHand)
                        .take(std::nullopt);
  const Partner partner(game.table().scenario(), 0, {});
  const SeatView view = game.game().view(Seat::one);
  // The second seat has no brown, and the first has just shown that it has few.
  EXPECT_GT(partner.rate(view, SeatSet::all()).front().chance, partner.rate(view).front().chance);
}

TEST(Partner, WinsFarMoreThanABeginner) {
  const Scenario scenario = bench_scenario("fair-shares-trump");
  const auto wins = [&](BotKind kind) {
    return score_of(*make_bot(kind, scenario, kMaxBananas), scenario, 50).wins;
  };
  EXPECT_GT(wins(BotKind::partner), wins(BotKind::beginner) + 10);
}

}  // namespace
}  // namespace sambiki
