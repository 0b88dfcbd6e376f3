#include <algorithm>
#include <fstream>
#include <iterator>
#include <set>
#include <string>
#include <vector>

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "campaign/campaign.hpp"
#include "campaign/journey.hpp"
#include "campaign/next_game.hpp"
#include "campaign/save.hpp"
#include "solver/contradictions.hpp"

namespace sambiki {
namespace {

class OurCampaign : public testing::Test {
 protected:
  static bool in_every_language(const Text& text) {
    return std::all_of(languages().begin(), languages().end(),
                       [&](Language language) { return text.versions().contains(language.tag); });
  }

  template <class Test>
  bool some_scenario(Test test) const {
    return std::any_of(campaign_.scenarios.begin(), campaign_.scenarios.end(),
                       [&](const CampaignScenario& each) { return test(each.scenario); });
  }

  ChapterArt chapter_of(int number) const {
    return std::find_if(campaign_.chapters.rbegin(), campaign_.chapters.rend(),
                        [&](const Chapter& chapter) { return chapter.starts_at <= number; })
        ->art;
  }

  const Campaign campaign_ = builtin_campaign().value();
};

TEST_F(OurCampaign, HasTenChaptersOfScenariosThatAllDiffer) {
  EXPECT_EQ(campaign_.size(), 50);
  std::vector<ChapterArt> chapters;
  for (const Chapter& chapter : campaign_.chapters) chapters.push_back(chapter.art);
  using enum ChapterArt;
  EXPECT_THAT(chapters, testing::ElementsAre(orchard, mizaru, kikazaru, iwazaru, summit, river,
                                             market, shore, storm, spring));
  for (const CampaignScenario& one : campaign_.scenarios) {
    for (int earlier = 1; earlier < one.number; ++earlier) {
      EXPECT_FALSE(one.scenario.plays_like(campaign_.find(earlier)->scenario)) << one.file;
    }
  }
}

TEST_F(OurCampaign, TellsItsStoryInEveryLanguage) {
  EXPECT_TRUE(in_every_language(campaign_.name));
  for (const Chapter& chapter : campaign_.chapters) {
    EXPECT_TRUE(in_every_language(chapter.title)) << chapter.starts_at;
    EXPECT_TRUE(in_every_language(chapter.story)) << chapter.starts_at;
  }
  for (const CampaignScenario& each : campaign_.scenarios) {
    EXPECT_TRUE(in_every_language(each.scenario.name)) << each.file;
    EXPECT_TRUE(in_every_language(each.scenario.story)) << each.file;
    for (const Task& task : each.scenario.tasks)
      EXPECT_TRUE(in_every_language(task.name)) << each.file;
  }
}

TEST_F(OurCampaign, StartsWithoutTrumpsAndHasScenarioFiveAsItsQuickGame) {
  EXPECT_TRUE(campaign_.find(1)->scenario.bananas.uses.empty());
  EXPECT_EQ(campaign_.quick, 5);
}

TEST_F(OurCampaign, UsesEveryCountAndBananaUse) {
  std::set<Count> counts;
  BananaUses uses;
  for (const CampaignScenario& each : campaign_.scenarios) {
    for (const Goal& goal : each.scenario.goals) counts.insert(goal.count);
    for (const Task& task : each.scenario.tasks) counts.insert(task.goals.front().count);
    uses = uses | each.scenario.bananas.uses;
  }
  using enum Count;
  EXPECT_THAT(counts, testing::ElementsAre(tricks, monkeys, streak, colours, poses, leads));
  EXPECT_TRUE((uses | BananaUses{BananaUse::turn}).full());
  EXPECT_TRUE(some_scenario([](const Scenario& each) { return !each.bidders().empty(); }));
}

TEST_F(OurCampaign, UsesEveryTableTrait) {
  for (const auto trait : {&TableRules::open, &TableRules::open_colours, &TableRules::blind,
                           &TableRules::deaf, &TableRules::mute, &TableRules::box}) {
    EXPECT_TRUE(some_scenario([&](const Scenario& each) { return !(each.table.*trait).empty(); }));
  }
  EXPECT_TRUE(some_scenario([](const Scenario& each) { return !each.table.signals.empty(); }));
  EXPECT_TRUE(some_scenario([](const Scenario& each) { return !each.table.inverted.empty(); }));
}

TEST_F(OurCampaign, KeepsEachWiseMonkeyToItsChapterUntilTheyAllMeet) {
  for (const CampaignScenario& each : campaign_.scenarios) {
    const TableRules& table = each.scenario.table;
    const ChapterArt chapter = chapter_of(each.number);
    if (chapter == ChapterArt::storm) continue;
    const auto fits = [&](PlaceSet places, ChapterArt home) {
      return chapter == ChapterArt::summit ? !places.empty() : places.empty() || chapter == home;
    };
    EXPECT_TRUE(fits(table.blind, ChapterArt::mizaru)) << each.file;
    EXPECT_TRUE(fits(table.deaf, ChapterArt::kikazaru)) << each.file;
    EXPECT_TRUE(fits(table.mute, ChapterArt::iwazaru)) << each.file;
  }
}

TEST_F(OurCampaign, HasNoContradictionAndNoRuleWithNothingToActOn) {
  for (const CampaignScenario& each : campaign_.scenarios) {
    const Scenario& scenario = each.scenario;
    EXPECT_THAT(contradictions(scenario), testing::IsEmpty()) << each.file;
    const bool speaks = !scenario.table.signals.empty() || scenario.table.tells > 0;
    const bool talks = speaks || scenario.bananas.uses.contains(BananaUse::show);
    EXPECT_TRUE(scenario.table.deaf.empty() || speaks) << each.file;
    EXPECT_TRUE(scenario.table.mute.empty() || talks) << each.file;
  }
}

TEST_F(OurCampaign, HasATeamDecisionInMostOfTheSecondJourney) {
  int decisions = 0;
  for (int number = 26; number <= campaign_.size(); ++number) {
    const Scenario& scenario = campaign_.find(number)->scenario;
    decisions += !scenario.tasks.empty() || scenario.table.pass ? 1 : 0;
  }
  EXPECT_GE(decisions, 13);
}

TEST_F(OurCampaign, LetsAGroupThatFinishedTheFirstReleaseKeepItsFinishAndGoOn) {
  std::ifstream file(SAMBIKI_SOURCE_DIR "/src/campaign/fixtures/first-journey-won.json");
  const Group group =
      read_save(std::string(std::istreambuf_iterator<char>(file), {})).value().group;
  for (const Mode mode : {Mode::sequence, Mode::marathon, Mode::points}) {
    EXPECT_EQ(end_reached(Journey(group, campaign_), campaign_, mode),
              (JourneyEnd{25, ChapterArt::summit}));
    EXPECT_EQ(next_game(group, campaign_, mode).value().slot.number, 26);
  }
}

TEST_F(OurCampaign, LeavesTheOddsToTheGroup) {
  EXPECT_FALSE(some_scenario([](const Scenario& each) { return each.odds.has_value(); }));
}

}  // namespace
}  // namespace sambiki
