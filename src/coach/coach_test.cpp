#include <gmock/gmock.h>
#include <gtest/gtest.h>
#include <nlohmann/json.hpp>

#include "coach/advice_words.hpp"
#include "coach/coach_json.hpp"
#include "notation/record.hpp"
#include "referee/game.hpp"
#include "testing/random_games.hpp"
#include "testing/trees.hpp"

namespace sambiki {
namespace {

using testing::HasSubstr;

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

std::string spelled(const Move& move) {
  Json json = move_to_json(move);
  json.erase("seat");
  return json.dump();
}

class Coach : public testing::Test {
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

TEST_F(Coach, AHintDucksOrTakesAsTheGoalAsksAndSaysWhy) {
  const Hint duck = hint_at(written(kThirdDucks, third_to_play("b1 b4 w1 w1 g1 g1")));
  EXPECT_EQ(spelled(duck.move), R"({"play":"b1"})");
  EXPECT_NEAR(duck.chance, 1, 1e-4);
  EXPECT_NEAR(duck.options.at(1).chance, 0, 1e-4);
  EXPECT_THAT(duck.why.in(Language::english),
              HasSubstr("It stays out of the trick, since winning it could break"));
  EXPECT_THAT(duck.why.in(Language::english), HasSubstr("third player"));
  EXPECT_THAT(duck.why.in({"pt-BR"}), HasSubstr("Fica fora da vaza"));

  const Hint take = hint_at(written(kThirdTakes, third_to_play("b1 b4 w1 w1 g1 g1")));
  EXPECT_EQ(spelled(take.move), R"({"play":"b4"})");
  EXPECT_THAT(take.why.in(Language::english),
              HasSubstr("It takes the trick, which counts towards a goal"));
}

TEST_F(Coach, AHintSpendsABananaOnlyWhenThatIsWorthItsPrice) {
  const Record record =
      written(R"("bananas": {"uses": ["reroll"], "limit": 1}, )" + std::string(kThirdTakes),
              third_to_play("b1 b1 w1 w1 g1 g1"));
  // One of the two brown monkeys must land on anything but its back.
  const Hint spend = hint_at(record);
  EXPECT_EQ(spend.move.kind, MoveKind::reroll);
  EXPECT_NEAR(spend.chance, 0.75, 1e-4);
  EXPECT_THAT(spend.why.in(Language::english),
              HasSubstr("a new roll is worth a banana. The banana adds about 75"));

  const Hint keep = hint_at(record, 0.8);
  EXPECT_EQ(keep.move.kind, MoveKind::play);
  EXPECT_THAT(keep.why.in(Language::english), HasSubstr("keep it for a later game"));
}

TEST_F(Coach, AHintSaysWhenThereIsNothingToChoose) {
  EXPECT_THAT(
      hint_at(written(kThirdDucks, third_to_play("b1 b1 w1 w1 g1 g1"))).why.in(Language::english),
      HasSubstr("only move"));
  EXPECT_THAT(
      hint_at(written(kThirdDucks, third_to_play("b3 b4 w1 w1 g1 g1"))).why.in(Language::english),
      HasSubstr("hardly matters"));
}

TEST_F(Coach, AReviewBlamesTheMoveOnlyIfThereWasABetterOne) {
  const auto reviewed = [&](const char* hand) {
    return review(bots,
                  written(kThirdDucks, third_to_play(hand) + R"(, {"seat": 2, "play": "b4"})"))
        .value();
  };
  const Review blunder = reviewed("b1 b4 w1 w1 g1 g1");
  ASSERT_TRUE(blunder.costliest);
  EXPECT_EQ(blunder.costliest->step.event, 4U);
  EXPECT_EQ(spelled(*blunder.costliest->step.better), R"({"play":"b1"})");
  EXPECT_NEAR(blunder.costliest->step.cost, 1, 1e-4);
  EXPECT_THAT(blunder.costliest->why.in(Language::english),
              HasSubstr("0% as played, and 100% with the better move"));
  EXPECT_THAT(blunder.summary.in(Language::english), testing::Not(HasSubstr("bad luck")));

  const Review unlucky = reviewed("b4 b4 w1 w1 g1 g1");
  EXPECT_NEAR(unlucky.moves, blunder.moves + 1, 1e-4);
  EXPECT_NEAR(unlucky.luck, blunder.luck - 1, 1e-4);
  EXPECT_THAT(unlucky.summary.in(Language::english), HasSubstr("and lost"));
  EXPECT_THAT(unlucky.summary.in(Language::english),
              HasSubstr("mostly bad luck, at its worst in round 1"));
}

TEST_F(Coach, AMoveIsJudgedAlikeWhateverTheOtherHandsHeld) {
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

TEST_F(Coach, AReviewAddsUpAndFindsNoFaultWithItsOwnHints) {
  Record record = written(R"("goal": [{"who": "first", "rounds": [5, 6], "exactly": 1}])", "");
  EXPECT_TRUE(review(bots, record).value().steps.empty());
  Rng rng(5);
  Game game(record.setup);
  while (!game.over()) {
    record.events.push_back(game.chance_due() ? game.draw(rng)
                                              : game.make(hint_at(record).move, rng).value());
  }
  const Review advised = review(bots, record).value();
  EXPECT_FALSE(advised.costliest);
  EXPECT_EQ(advised.moves, 0);

  for (int games = 0; games < 3; ++games) {
    record = random_record(record.setup, rng);
    const Review reviewed = review(bots, record).value();
    double chance = reviewed.start;
    for (const ReviewStep& step : reviewed.steps) {
      chance += step.change;
      EXPECT_NEAR(step.chance, chance, 1e-9);
      EXPECT_LE(step.cost, reviewed.costliest ? reviewed.costliest->step.cost : 0.01);
    }
    EXPECT_NEAR(chance, replay(record)->outcome() == Outcome::won ? 1 : 0, 1e-9);
    EXPECT_NEAR(reviewed.start + reviewed.luck + reviewed.moves, chance, 1e-9);
  }
}

TEST_F(Coach, AnIllegalRecordIsRefusedAtItsEvent) {
  const Record record =
      written(kThirdDucks, third_to_play("b1 b4 w1 w1 g1 g1") + R"(, {"seat": 2, "play": "w1"})");
  EXPECT_EQ(review(bots, record).error().code, "must_follow");
  EXPECT_EQ(bots.size(), 0U);
}

/// Whatever the estimates say, what a reason claims of the trick and the goals must come true.
TEST(CoachReasons, AreTrueOfAnyMoveInAnyScenario) {
  Rng rng(7);
  int claims = 0;
  for (int games = 0; games < 300; ++games) {
    const GameSetup setup = random_setup(rng);
    Game game(setup);
    std::string claim;
    Seat claimant{};
    while (!game.over()) {
      if (game.chance_due()) {
        game.draw(rng);
        continue;
      }
      const MoveSet legal = game.legal();
      const Move move = legal[rng.below(legal.size())];
      const Text why = contrast_text(game.view(move.seat), move, legal[rng.below(legal.size())])
                           .value_or(Text::from({{"en", "Nothing"}, {"pt-BR", "Nada"}}));
      for (const auto& [tag, words] : why.versions()) {
        ASSERT_EQ(words == why.in(Language::english), tag == "en") << words;
        ASSERT_EQ(words.find('{'), std::string::npos) << words;
      }
      if (why.in(Language::english).find("takes the trick") != std::string::npos ||
          why.in(Language::english).starts_with("It stays out")) {
        claim = why.in(Language::english);
        claimant = move.seat;
      }
      const Table before = game.table();
      ASSERT_TRUE(game.make(move, rng));
      const Table& after = game.table();
      if (claim.empty() || after.tricks().size() == before.tricks().size()) continue;

      ++claims;
      const bool takes = !claim.starts_with("It stays out");
      ASSERT_EQ(after.tricks().back().winner == claimant, takes) << claim;
      const auto grew = [&](const Goal& goal) {
        const Place place = after.place(claimant);
        return tallies(after, goal)[place].value > tallies(before, goal)[place].value;
      };
      if (claim.find("counts towards") != std::string::npos) {
        ASSERT_TRUE(std::ranges::any_of(setup.scenario->goals, grew)) << claim;
      }
      claim.clear();
    }
  }
  EXPECT_GT(claims, 100);
}

}  // namespace
}  // namespace sambiki
