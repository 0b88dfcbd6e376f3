#include <gmock/gmock.h>
#include <gtest/gtest.h>
#include <nlohmann/json.hpp>

#include "coach/coach_json.hpp"
#include "coach/reason_words.hpp"
#include "coach/reasoning.hpp"
#include "notation/record.hpp"
#include "referee/game.hpp"
#include "testing/position.hpp"
#include "testing/random_games.hpp"
#include "testing/scenarios.hpp"
#include "testing/trees.hpp"
#include "words/bids.hpp"

namespace sambiki {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

/// A record from the inside of its scenario and of its list of events. Seat 0 is first.
Record written(const std::string& scenario, const std::string& events) {
  const auto record = read_record(R"({"format": 1, "first": 0, "bananas": 3,
      "scenario": {"format": 1, "name": "Test", )" +
                                  scenario + R"(}, "events": [)" + events + "]}");
  EXPECT_TRUE(record) << record.error().message;
  return record.value();
}

SeatView next_view(const Record& record) {
  const Game game = replay(record).value();
  return game.view(game.table().to_move());
}

std::string english(const std::optional<Text>& text) {
  return text.value_or(Text{}).in(Language::english);
}

std::string spelled(const Move& move) {
  Json json = move_to_json(move);
  json.erase("seat");
  return json.dump();
}

class Coaching : public testing::Test {
 protected:
  Hint hint_at(const Record& record, double price = 0) {
    return hint(bots, record.setup, next_view(record), price);
  }

  BotCache bots;
};

constexpr const char* kThirdDucks = R"("goal": [{"who": "third", "rounds": 1, "exactly": 0}])";
constexpr const char* kThirdTakes = R"("goal": [{"who": "third", "rounds": 1, "exactly": 1}])";

/// The third player, holding `hand`, is to follow a standing brown monkey.
std::string third_to_play(const std::string& hand) {
  return R"({"deal": ["bbwwgg", "bbwwgg", "bbwwgg"]},
      {"roll": ["b1 b2 w1 w1 g1 g1", "b1 b2 w1 w1 g1 g1", ")" +
         hand + R"("]},
      {"seat": 0, "play": "b2"}, {"seat": 1, "play": "b1"})";
}

TEST_F(Coaching, AHintDucksOrTakesAsTheGoalAsksAndSaysWhy) {
  const Hint duck = hint_at(written(kThirdDucks, third_to_play("b1 b4 w1 w1 g1 g1")));
  EXPECT_EQ(spelled(duck.move), R"({"play":"b1"})");
  EXPECT_NEAR(duck.chance, 1, 1e-4);
  EXPECT_NEAR(duck.options.at(1).chance, 0, 1e-4);
  EXPECT_THAT(duck.why.in(Language::english),
              HasSubstr("It stays out of the trick. You must not take this one"));
  EXPECT_THAT(duck.why.in(Language::english), HasSubstr("third player"));
  EXPECT_THAT(duck.why.in({"pt-BR"}), HasSubstr("Fica fora da vaza"));

  const Hint take = hint_at(written(kThirdTakes, third_to_play("b1 b4 w1 w1 g1 g1")));
  EXPECT_EQ(spelled(take.move), R"({"play":"b4"})");
  EXPECT_THAT(take.why.in(Language::english),
              HasSubstr("It takes the trick. You must take this one"));
}

TEST_F(Coaching, AHintSpendsABananaOnlyWhenThatIsWorthItsPrice) {
  const Record record =
      written(R"("bananas": {"uses": ["reroll"], "limit": 1}, )" + std::string(kThirdTakes),
              third_to_play("b1 b1 w1 w1 g1 g1"));
  // One of the two brown monkeys must land on anything but its back.
  const Hint spend = hint_at(record);
  EXPECT_EQ(spend.move.kind, MoveKind::reroll);
  EXPECT_NEAR(spend.chance, 0.75, 1e-4);
  EXPECT_EQ(spend.reason.deed, Deed::rolls_to_take);
  EXPECT_THAT(spend.why.in(Language::english), HasSubstr("The banana adds about 75"));

  const Hint keep = hint_at(record, 0.8);
  EXPECT_EQ(keep.move.kind, MoveKind::play);
  EXPECT_THAT(keep.why.in(Language::english), HasSubstr("keep it for a later game"));
}

TEST_F(Coaching, AHintSaysWhenThereIsNothingToChoose) {
  EXPECT_THAT(
      hint_at(written(kThirdDucks, third_to_play("b1 b1 w1 w1 g1 g1"))).why.in(Language::english),
      HasSubstr("only move"));
  EXPECT_THAT(
      hint_at(written(kThirdDucks, third_to_play("b3 b4 w1 w1 g1 g1"))).why.in(Language::english),
      HasSubstr("No play can win"));
}

TEST_F(Coaching, AReviewBlamesTheMoveOnlyIfThereWasABetterOne) {
  const auto reviewed = [&](const char* hand) {
    return review(bots,
                  written(kThirdDucks, third_to_play(hand) + R"(, {"seat": 2, "play": "b4"})"))
        .value();
  };
  const Review blunder = reviewed("b1 b4 w1 w1 g1 g1");
  ASSERT_TRUE(blunder.costliest());
  EXPECT_EQ(blunder.costliest()->event, 4U);
  EXPECT_EQ(spelled(blunder.costliest()->verdict->best.move), R"({"play":"b1"})");
  EXPECT_NEAR(blunder.costliest()->cost(), 1, 1e-4);
  EXPECT_THAT(blunder.costliest()->why.in(Language::english),
              HasSubstr("0% as played, and 100% with the better move"));
  EXPECT_THAT(blunder.summary().in(Language::english), Not(HasSubstr("bad luck")));

  const Review unlucky = reviewed("b4 b4 w1 w1 g1 g1");
  EXPECT_NEAR(unlucky.moves, blunder.moves + 1, 1e-4);
  EXPECT_NEAR(unlucky.luck, blunder.luck - 1, 1e-4);
  EXPECT_THAT(unlucky.summary().in(Language::english), HasSubstr("and lost"));
  EXPECT_THAT(unlucky.summary().in(Language::english),
              HasSubstr("mostly bad luck, at its worst in round 1"));
}

TEST_F(Coaching, AMoveIsJudgedAlikeWhateverTheOtherHandsHeld) {
  const auto lead = [&](const std::string& deal, const std::string& rolls) {
    const Record record = written(kThirdDucks, R"({"deal": ["bbwwgg", )" + deal +
                                                   R"(]}, {"roll": ["b1 b4 w1 w1 g1 g1", )" +
                                                   rolls + R"(]}, {"seat": 0, "play": "b1"})");
    return Json::parse(review_json(review(bots, record).value()));
  };
  const Json harmless =
      lead(R"("bbbbww", "wwgggg")", R"("b1 b1 b1 b1 w1 w1", "w1 w1 g1 g1 g1 g1")");
  const Json fatal = lead(R"("wwgggg", "bbbbww")", R"("w1 w1 g1 g1 g1 g1", "b2 b2 b3 b3 w1 w1")");
  EXPECT_EQ(harmless, fatal);
  EXPECT_EQ(fatal["costliest"]["better"]["play"], "b4");
  EXPECT_EQ(fatal["costliest"]["round"], 1);
}

TEST_F(Coaching, AReviewFindsNoFaultWithItsOwnHints) {
  Record record = written(R"("goal": [{"who": "first", "rounds": [5, 6], "exactly": 1}])", "");
  EXPECT_TRUE(review(bots, record).value().steps.empty());
  Rng rng(5);
  Game game(record.setup);
  while (!game.over()) {
    record.events.push_back(game.chance_due() ? game.draw(rng)
                                              : game.make(hint_at(record).move, rng).value());
  }
  const Review advised = review(bots, record).value();
  EXPECT_FALSE(advised.costliest());
  EXPECT_EQ(advised.moves, 0);
  EXPECT_GE(advised.added, 0);
  for (const Credit& credit : advised.credit) EXPECT_EQ(credit.accuracy.value_or(1), 1);
}

TEST_F(Coaching, AnIllegalRecordIsRefusedAtItsEvent) {
  const Record record =
      written(kThirdDucks, third_to_play("b1 b4 w1 w1 g1 g1") + R"(, {"seat": 2, "play": "w1"})");
  EXPECT_EQ(review(bots, record).error().code, "must_follow");
  EXPECT_EQ(bots.size(), 0U);
}

TEST_F(Coaching, BidsMustAddUpAndTheTableSaysSoBeforehand) {
  Position game("goal = [{who = 'each', exactly = 'bid'}]");
  game.deal("b1 b1 w1 w1 g1 g1", "b1 b1 w1 w1 g1 g1", "b1 b1 w1 w1 g1 g1");
  EXPECT_EQ(english(bidding_text(game.table())), "The three bids must add up to 6.");
  game.bid(2);
  EXPECT_FALSE(bid_warning(game.table(), Move::bid(Seat::one, 4)));
  EXPECT_THAT(english(bid_warning(game.table(), Move::bid(Seat::one, 5))), HasSubstr("up to 6"));
  game.bid(2);
  EXPECT_THAT(english(bidding_text(game.table())), HasSubstr("2 to go"));
  EXPECT_TRUE(bid_warning(game.table(), Move::bid(Seat::two, 1)));
  const Hint last = hint_at(game.record());
  EXPECT_EQ(last.move.amount, 2);
  EXPECT_THAT(english(last.why), HasSubstr("bids must add up to 6"));
}

TEST_F(Coaching, APartnerWhoHoldsOnlyGreyIsTheReasonToLeadIt) {
  Position game("goal = [{who = 'each', at_least = 1}]");
  game.play({"b1 b4 b1", "b4 b1 g1", "w4 w1 g1", "w4 w1 g1", "g1 b1 g4", "w1 w1 g1"}, 4);
  game.roll("w1 g1", "b1 w1", "g1 g1");
  const Hint lead = hint_at(game.record());
  EXPECT_EQ(spelled(lead.move), R"({"play":"g1"})");
  EXPECT_EQ(english(lead.why),
            "It leads grey. The third player still needs a trick, and holds only grey.");
}

TEST_F(Coaching, AMonkeyCountsOnlyForItsOwnPlayersGoalAndNoPoseIsKept) {
  Position game(
      "goal = [{who = 'first', pose = 'back', at_least = 1},"
      "  {who = 'second', pose = 'standing', at_least = 1},"
      "  {who = 'third', pose = 'side', at_least = 1}]");
  game.roll("b1 b2 w1 w2 g1 g3", "b1 b2 w1 w1 g1 g1", "b1 b1 w1 w1 g1 g1");
  Coach coach(bots, game.record().setup);
  const SeatView view = next_view(game.record());
  for (const Move move : view.legal()) {
    const Reason reason = coach.judge(view, move).reason;
    if (reason.claim == Fact::counts && reason.seat == Seat::zero) {
      EXPECT_EQ(reason.goal, game.table().goals().at(0));
    }
    // Two browns that differ only in pose leave the same hand for later.
    EXPECT_TRUE(reason.move.colour != reason.other.colour ||
                (reason.deed != Deed::keeps_colour && reason.deed != Deed::keeps_all));
    EXPECT_THAT(english(reason_text(view.table, reason, Voice::to_mover)),
                Not(AllOf(HasSubstr("If you take"), HasSubstr("second player"))));
  }
  game.play("b1");
  const Hint second = hint_at(game.record());
  EXPECT_EQ(spelled(second.move), R"({"play":"b2"})");
  EXPECT_THAT(english(second.why),
              AllOf(HasSubstr("If you take the trick, it counts"), HasSubstr("second player")));
}

TEST_F(Coaching, SlipsNeverComeToMorePointsThanThereWere) {
  Review sloppy{.start = 0.9, .decided = 0.0, .moves = -1.08, .luck = 0.18};
  const Move move = Move::bid(Seat::zero, 1);
  const ReviewStep slip{
      .cause = Cause::move, .move = move, .verdict = Verdict{{move, 0.2}, {move, 0.74}}};
  sloppy.steps = {slip, slip};
  EXPECT_THAT(english(sloppy.summary()),
              AllOf(HasSubstr("2 moves could have been better"), Not(HasSubstr("108"))));
}

TEST_F(Coaching, AGoodMoveThatANewcomerWouldMissIsAFind) {
  Position game("goal = [{who = 'each', exactly = 2}]");
  Record record = game.record();
  Coach coach(bots, record.setup);
  Rng rng(1);
  double added = 0;
  int finds = 0;
  for (int games = 0; games < 10; ++games) {
    record.events.clear();
    for (Game played(record.setup); !played.over();) {
      const auto advised = [&] { return coach.hint(played.view(played.table().to_move())).move; };
      record.events.push_back(played.chance_due() ? played.draw(rng)
                                                  : played.make(advised(), rng).value());
    }
    const Review found = review(coach, record);
    added += found.added / 10;
    if (!found.best_find) continue;
    ++finds;
    const Find& find = *found.best_find;
    const Hint then = coach.hint(next_view(beginning(record, find.event)));
    EXPECT_EQ(find.move, then.move);
    EXPECT_NEAR(find.gain, then.chance - rating_of(then.options, then.obvious).chance, 1e-9);
    EXPECT_GT(found.credit[find.move.seat].sound, 0);
  }
  EXPECT_GT(finds, 3);
  EXPECT_GT(added, 0.05);
}

TEST_F(Coaching, ATaskIsTakenForTheHandThatItSuits) {
  Position game(
      "task = [{goal = {colour = 'grey', at_least = 2}}, {goal = {colour = 'brown', at_least = "
      "2}}]");
  game.deal("b1 b1 b1 b1 w1 w1", "b1 w1 w1 g1 g1 g1", "b1 w1 w1 g1 g1 g1");
  const Hint take = hint_at(game.record());
  EXPECT_EQ(spelled(take.move), R"({"take":1})");
  EXPECT_THAT(english(take.why), HasSubstr("It suits a hand of 4 brown and 2 white."));
}

TEST_F(Coaching, ABananaTurnsTheMonkeyThatWouldTakeTheTrick) {
  Position game("bananas.uses = ['turn']\ngoal = [{who = 'third', rounds = 1, exactly = 0}]");
  game.roll("b2 b2 w1 w1 g1 g1", "b1 b1 w1 w1 g1 g1", "b2 b2 w1 w1 g1 g1").play("b2 b1");
  const Hint turn = hint_at(game.record());
  EXPECT_EQ(turn.move, Move::play_turned(Seat::two, {Colour::brown, Pose::standing}, Turn::down));
  EXPECT_THAT(english(turn.why), AllOf(HasSubstr("It stays out of the trick. You must not take"),
                                       HasSubstr("The banana adds about 100 points")));
}

TEST_F(Coaching, APartnersOwnMoveIsNeverCalledItsMistake) {
  const GameSetup setup{shared_scenario(kTwoTricksEach)};
  const auto partner = bots.get(BotKind::partner, setup, {});
  const SeatSet kin{Seat::one, Seat::two};
  Coach coach(bots, setup);
  Rng rng(4);
  int read = 0;
  for (int games = 0; games < 10; ++games) {
    for (Game game(setup); !game.over();) {
      if (game.chance_due()) game.draw(rng);
      if (game.chance_due()) continue;
      const SeatView view = game.view(game.table().to_move());
      const Move move = partner->choose_among(kin, view, rng);
      if (kin.contains(move.seat)) {
        const Verdict verdict = coach.judge(view, move, kin);
        EXPECT_EQ(verdict.cost(), 0);
        read += verdict.read ? 1 : 0;
      }
      ASSERT_TRUE(game.make(move, rng));
    }
  }
  EXPECT_GT(read, 0);
}

TEST_F(Coaching, ThePlanSaysWhoNeedsTheTrickAndWhenColoursHaveLostTheGame) {
  Position game("goal = [{who = 'each', at_least = 1}, {who = 'first', at_most = 3}]");
  game.play({"b1 b4 b1", "b4 b1 g1", "w4 w1 g1", "w4 w1 g1", "g1 b1 g4", "w1 w1 g1"}, 4);
  game.roll("w1 g1", "b1 w1", "g1 g1");
  const TeamPlan plan = team_plan(game.game().view(kSpectator));
  EXPECT_FALSE(plan.hopeless);
  EXPECT_EQ(plan.needs.items, (std::array{0, 0, 1}));
  EXPECT_TRUE(plan.stay_out.contains(Seat::zero));

  Position stuck("goal = [{who = 'each', at_least = 1}]");
  stuck.play({"b1 b4 g1", "b4 b1 g1", "w4 w1 g1", "w4 w1 g1", "b1 b1 g1", "w1 w1 g1"}, 3);
  stuck.roll("b1 w1 w1", "b1 w1 w1", "g1 g1 g1");
  EXPECT_FALSE(doomed(stuck.table()));
  EXPECT_TRUE(team_plan(stuck.game().view(kSpectator)).hopeless);
}

TEST_F(Coaching, ARoughSearchClaimsNoCertaintyAndNoBadLuck) {
  Rng rng(2);
  const Record record = random_record({std::make_shared<Scenario>(vast_scenario())}, rng);
  const Hint first = hint_at(beginning(record, 2));
  ASSERT_TRUE(first.rough);
  EXPECT_THAT(english(first.why), HasSubstr("rough"));
  EXPECT_LT(first.chance, 0.995);

  Review lost{.start = 0.9, .decided = 0.0, .luck = -0.9};
  EXPECT_THAT(english(lost.summary()), HasSubstr("bad luck"));
  lost.rough = true;
  EXPECT_THAT(english(lost.summary()), AllOf(HasSubstr("rough"), Not(HasSubstr("luck"))));
}

TEST_F(Coaching, WithheldFaultsCannotBeToldFromGoodMoves) {
  const auto seen_by_others = [&](const char* hand, SeatSet withheld) {
    const Record record =
        written(kThirdDucks, third_to_play(hand) + R"(, {"seat": 2, "play": "b4"})");
    return Json::parse(review_json(withholding(review(bots, record).value(), withheld)));
  };
  const Json blunder = seen_by_others("b1 b4 w1 w1 g1 g1", {Seat::two});
  EXPECT_EQ(blunder, seen_by_others("b4 b4 w1 w1 g1 g1", {Seat::two}));
  EXPECT_EQ(blunder["steps"].back()["chance"], 0);
  const Json own = seen_by_others("b1 b4 w1 w1 g1 g1", {Seat::zero, Seat::one});
  EXPECT_EQ(own["costliest"]["seat"], 2);
  EXPECT_EQ(own["players"][2]["accuracy"], 0);
}

}  // namespace
}  // namespace sambiki
