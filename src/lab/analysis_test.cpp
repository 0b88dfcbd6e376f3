#include "lab/analysis.hpp"

#include <gtest/gtest.h>

#include "testing/random_games.hpp"
#include "testing/scenarios.hpp"

namespace sambiki {
namespace {

constexpr BotKinds kQuickBots{BotKind::random, BotKind::beginner};

Report finished(const Study& study, const Parallel& parallel = in_turn) {
  Analysis analysis(study);
  while (!analysis.complete()) analysis.step(parallel);
  return analysis.report();
}

int steps_of(const Study& study) {
  int steps = 0;
  for (Analysis analysis(study); !analysis.complete(); analysis.step()) ++steps;
  return steps;
}

/// Quick to solve: only the first round matters.
std::shared_ptr<const Scenario> first_trick_goes_to(const std::string& place,
                                                    const std::string& more = "") {
  return shared_scenario("goal = [{who = '" + place + "', rounds = 1, exactly = 1}]\n" + more);
}

TEST(Analysis, ItsWinRatesAreThoseOfSimulateWithEachPool) {
  const auto scenario = first_trick_goes_to("second", "bananas = {uses = 'reroll', limit = 2}");
  const Report report = finished({{scenario}, kQuickBots, 100, 5});
  ASSERT_EQ(report.versions[0].win_rates.size(), 8U);
  for (const WinRate& rate : report.versions[0].win_rates) {
    BotCache bots;
    const Simulation alone({scenario, Seat::zero, rate.bananas}, three(rate.bot), 5, bots);
    EXPECT_EQ(rate.wins, simulate(alone, 100).value());
    EXPECT_LE(wilson(rate.wins).low, report.versions[0].ceilings[rate.bananas].value().chance);
  }
}

TEST(Analysis, DoesNotPlayAgainWhatCannotDiffer) {
  const auto plain = first_trick_goes_to("first");
  const auto limited = first_trick_goes_to("first", "bananas = {uses = 'trump', limit = 1}");
  // One step for the games of each pool that plays differently, and one for all their ceilings.
  EXPECT_EQ(steps_of({{plain}, {BotKind::random}, 10}), 2);
  EXPECT_EQ(steps_of({{limited}, {BotKind::random}, 10}), 3);
  EXPECT_EQ(steps_of({{plain, first_trick_goes_to("first", "story = 'x'")}, {BotKind::random}, 10}),
            2);
}

TEST(Analysis, ShowsFiguresAfterOneStepAndOnlyEverMovesOn) {
  Analysis analysis({{first_trick_goes_to("first")}, kQuickBots, 600});
  EXPECT_TRUE(analysis.report().versions[0].win_rates.empty());
  analysis.step();
  EXPECT_EQ(analysis.report().versions[0].win_rates.size(), 4U);
  while (!analysis.complete()) {
    const double before = analysis.progress();
    EXPECT_LT(before, 1);
    analysis.step();
    EXPECT_GT(analysis.progress(), before);
  }
  EXPECT_EQ(analysis.report().progress, 1);
}

TEST(Analysis, PreparesTeamInSeveralStepsWithTheEffortAsked) {
  const Study study{.versions = {first_trick_goes_to("third")},
                    .bots = {BotKind::team},
                    .games = 40,
                    .effort = 5};
  Analysis analysis(study);
  int steps = 0;
  for (; analysis.report().versions[0].win_rates.empty(); ++steps) {
    const double before = analysis.progress();
    analysis.step();
    ASSERT_GT(analysis.progress(), before);
  }
  EXPECT_GT(steps, 5);
  while (!analysis.complete()) analysis.step();

  BotCache bots;
  const Simulation alone({study.versions[0]}, three(BotKind::team), study.seed, bots,
                         {.effort = 0.05});
  EXPECT_EQ(analysis.report().versions[0].win_rates.at(0).wins, simulate(alone, 40).value());
}

TEST(Analysis, GoesOnAsBeforeAfterAStepIsAbandoned) {
  const Study study{{first_trick_goes_to("third")}, {BotKind::random}, 50};
  Analysis analysis(study);
  analysis.step();
  EXPECT_THROW(analysis.step(checking(in_turn, [] { throw std::exception(); })), std::exception);
  EXPECT_FALSE(analysis.complete());
  analysis.step();
  EXPECT_EQ(report_to_json(analysis.report()), report_to_json(finished(study)));
}

TEST(Analysis, CanBeAbandonedInTheMiddleOfAPreparation) {
  const Study study{.versions = {first_trick_goes_to("third")},
                    .bots = {BotKind::team},
                    .games = 10,
                    .effort = 1};
  Analysis analysis(study);
  // Past the ceiling, which is a small part of the work.
  while (analysis.progress() < 0.1) analysis.step();
  const Parallel giving_up = checking(in_turn, [] { throw std::exception(); });
  const auto finish = [&](const Parallel& parallel) {
    while (!analysis.complete()) analysis.step(parallel);
  };
  EXPECT_THROW(finish(giving_up), std::exception);
  EXPECT_TRUE(analysis.report().versions[0].win_rates.empty());
  finish(in_turn);
  EXPECT_EQ(report_to_json(analysis.report()), report_to_json(finished(study)));
}

TEST(Analysis, SolvesALongCeilingInManySteps) {
  const auto scenario = std::make_shared<const Scenario>(bench_scenario("chatter"));
  EXPECT_GT(steps_of({{scenario}, {BotKind::random}, 1}), 4);
}

TEST(Analysis, SamplesASlowScenarioLessAndSaysSoUnlessTheGamesWereChosen) {
  const auto begun = [](const Scenario& scenario, bool may_sample_less) {
    Analysis analysis({.versions = {std::make_shared<const Scenario>(scenario)},
                       .may_sample_less = may_sample_less});
    analysis.step();
    return analysis.report();
  };
  const Report slow = begun(vast_scenario(), true);
  EXPECT_LE(slow.study.games, 100U);
  EXPECT_EQ(slow.versions[0].win_rates.at(0).wins.tries, slow.study.games);
  EXPECT_NE(report_to_json(slow).find("\"sampled_less\":true"), std::string::npos);
  EXPECT_NE(report_to_text(slow).in(Language::english).find("fewer than"), std::string::npos);
  EXPECT_EQ(begun(vast_scenario(), false).study.games, kUsualReportGames);
  const Scenario open = scenario_with(std::string("table.open = 'first'\n") + kTwoTricksEach);
  EXPECT_FALSE(begun(open, true).study.sampled_less());
}

TEST(Analysis, DoesNotDependOnTheOrderOfItsWork) {
  const Study study{{first_trick_goes_to("third")}, kQuickBots, 50};
  const auto last_first = [](std::size_t count, const std::function<void(std::size_t)>& work) {
    while (count > 0) work(--count);
  };
  EXPECT_EQ(report_to_json(finished(study)), report_to_json(finished(study, last_first)));
}

TEST(Analysis, NamesTheGoalThatFailsAndItsRound) {
  const auto scenario = shared_scenario(
      "goal = [{who = 'team', exactly = 6}, {who = 'first', rounds = 3, exactly = 1}]");
  const Findings found = finished({{scenario}, {BotKind::random}, 100}).versions[0];
  const Losses& losses = found.losses.at(0);
  ASSERT_GT(losses.lost.hits, 0U);
  EXPECT_EQ(losses.goals[0], GoalFailures{});
  EXPECT_EQ(losses.goals[1].first_in_round[3], losses.lost.hits);
  EXPECT_EQ(losses.goals[1].first(), losses.lost.hits);

  ASSERT_EQ(found.lost_games.size(), Trial::kLostGamesKept);
  for (const LostGame& lost : found.lost_games) {
    EXPECT_EQ(replay(lost.record).value().outcome(), Outcome::lost);
    EXPECT_EQ(lost.failure.first, std::vector<std::size_t>{1});
  }
}

TEST(Analysis, NumbersTheGoalsOfTasksAfterTheScenariosOwn) {
  const auto scenario = shared_scenario(
      "goal = {who = 'team', exactly = 6}\n"
      "task = [{goal = {at_most = 6}}, {name = 'Greed', goal = {at_least = 7}}]");
  const Losses losses = finished({{scenario}, {BotKind::beginner}, 10}).versions[0].losses.at(0);
  EXPECT_EQ(losses.lost, (Share{10, 10}));
  ASSERT_EQ(losses.goals.size(), 3U);
  EXPECT_EQ(losses.goals[1].unmet, 0U);
  EXPECT_EQ(losses.goals[2].unmet, 10U);
  EXPECT_TRUE(numbered_goals(*scenario)[2].in(Language::english).starts_with("Greed: "));
}

TEST(Analysis, BlamesAnImpossibleGoalFromTheStart) {
  const auto scenario = shared_scenario("goal = [{who = 'each', at_least = 3}]");
  const Findings found = finished({{scenario}, {BotKind::random}, 10}).versions[0];
  EXPECT_EQ(found.contradictions, std::vector<Contradiction>{{0}});
  EXPECT_EQ(found.losses.at(0).goals[0].first_in_round[0], 10U);
}

TEST(Analysis, PutsASimplerBotInEachSeatInTurn) {
  const auto scenario = first_trick_goes_to("third");
  const Findings found = finished({{scenario}, kQuickBots, 600, 5}).versions[0];
  ASSERT_EQ(found.seats.size(), 3U);
  const Share together = found.win_rates.back().wins;
  for (const SeatSkill& seat : found.seats) {
    Lineup lineup = three(BotKind::beginner);
    lineup[seat_of(seat.place, Seat::zero)] = BotKind::random;
    BotCache bots;
    EXPECT_EQ(seat.wins, simulate(Simulation({scenario}, lineup, 5, bots), 600).value());
    EXPECT_EQ(together.hits + seat.pairs.only_second, seat.wins.hits + seat.pairs.only_first);
  }
  EXPECT_LT(paired_difference(found.seats[2].pairs).high, 0);
}

TEST(Analysis, ComparesTwoVersionsGameByGame) {
  // Random bots ignore the goals, so these two versions are won in exactly opposite games.
  const auto opposite = shared_scenario("goal = [{who = 'first', rounds = 1, exactly = 0}]");
  const Report report =
      finished({{first_trick_goes_to("first"), opposite}, {BotKind::random}, 200});
  ASSERT_EQ(report.differences.size(), 4U);
  const std::uint64_t wins = report.versions[0].win_rates[0].wins.hits;
  EXPECT_EQ(report.differences[0].pairs, (Pairs{200, wins, 200 - wins}));
}

TEST(FailureOf, AgreesWithTheRefereeInAnyScenario) {
  Rng rng(4);
  for (int sample = 0; sample < 300; ++sample) {
    const Record record = random_record(random_setup(rng), rng);
    const auto failure = failure_of(record);
    ASSERT_EQ(failure.has_value(), replay(record).value().outcome() == Outcome::lost);
    if (!failure) continue;
    ASSERT_FALSE(failure->first.empty());
    for (std::size_t events = 0; events <= record.events.size(); ++events) {
      const Table table = replay(beginning(record, events)).value().table();
      if (table.phase() != Phase::roll && table.phase() != Phase::over) continue;
      const std::vector<Goal> goals = table.goals();
      std::vector<std::size_t> failed;
      for (std::size_t goal = 0; goal < goals.size(); ++goal) {
        if (status(table, goals[goal]) == Status::failed) failed.push_back(goal);
      }
      if (failed.empty()) continue;
      EXPECT_EQ(failure->round, table.round());
      EXPECT_EQ(failure->first, failed);
      break;
    }
  }
}

}  // namespace
}  // namespace sambiki
