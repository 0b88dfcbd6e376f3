#include "campaign/identity.hpp"

#include <string>
#include <vector>

#include <gtest/gtest.h>

#include "campaign/journey.hpp"
#include "campaign/memory_group_store.hpp"
#include "campaign/test_campaign.hpp"
#include "notation/scenario.hpp"
#include "notation/test_fixtures.hpp"

namespace sambiki {
namespace {

CampaignFile titled(const std::string& file, const std::string& title) {
  return {file + ".toml", scenario_text(title)};
}

CampaignFile harder(CampaignFile file) {
  file.text += "at_most = 2\n";
  return file;
}

class OwnScenarios : public testing::Test {
 protected:
  OwnScenarios() { must(store.add({Group{"id", "Lima"}}, "")); }

  void put(const std::vector<CampaignFile>& files) { must(store.set_files("id", files)); }
  Campaign campaign() { return must(read_campaign("own", must(store.files("id")))); }
  FinishedGame deal() {
    return next_result(must(store.group("id")), campaign(), Mode::sequence, true);
  }
  void win(int games) {
    for (int game = 0; game < games; ++game) must(store.count("id", deal()));
  }

  /// Each title with its wins, and ">" before the next: "A1 >B0 C0".
  std::string map() {
    const Campaign own = campaign();
    const Journey journey(must(store.group("id")), own);
    std::string text;
    for (const CampaignScenario& entry : own.scenarios) {
      text += journey.reached(Mode::sequence) == entry.number ? " >" : " ";
      text += entry.scenario.name.in(Language::english);
      text += std::to_string(journey.tally(entry.number).wins);
    }
    return text.substr(1);
  }

  MemoryGroupStore store;
  const CampaignFile a = titled("1-a", "A");
  const CampaignFile b = titled("2-b", "B");
  const CampaignFile c = titled("3-c", "C");
};

TEST_F(OwnScenarios, ACorrectedCopyAtTheEndIsStillToBeWon) {
  put({a, b, c});
  win(1);
  put({b, c});
  put({b, c, harder(titled("4-a", "A"))});
  EXPECT_EQ(map(), ">B0 C0 A0");
  win(2);
  EXPECT_EQ(map(), "B1 C1 >A0");
}

TEST_F(OwnScenarios, SoItIsWhenItComesAsTheOldOneGoes) {
  put({a, b, c});
  win(1);
  put({b, c, harder(titled("4-a", "A"))});
  win(2);
  EXPECT_EQ(map(), "B1 C1 >A0");
}

TEST_F(OwnScenarios, FilesOfOneNameNeitherTakeNorLoseAWin) {
  put({titled("1-cenario", "A")});
  win(1);
  put({titled("1-cenario", "A"), titled("2-cenario", "A")});
  EXPECT_EQ(map(), "A1 >A0");
  win(1);
  put({titled("2-cenario", "A"), titled("3-cenario", "B")});
  EXPECT_EQ(map(), "A1 >B0");
  put({titled("1-cenario", "C"), titled("2-cenario", "A")});
  EXPECT_EQ(map(), ">C0 A1");
}

TEST_F(OwnScenarios, RemovingThoseThatWereWonSkipsNone) {
  put({a, b, c, titled("4-d", "D")});
  win(2);
  put({c, titled("4-d", "D")});
  EXPECT_EQ(map(), ">C0 D0");
}

TEST_F(OwnScenarios, AWinOutlastsANewFileNameANewTitleAndARemoval) {
  put({a, b});
  win(1);
  put({b, titled("last", "A")});
  put({b, titled("last", "Z")});
  EXPECT_EQ(map(), ">B0 Z1");
  put({});
  put({titled("0", "Z"), b});
  EXPECT_EQ(map(), "Z1 >B0");
}

TEST_F(OwnScenarios, NewRulesKeepThePlaceButNotTheWins) {
  put({a, b});
  win(1);
  put({harder(a), b});
  EXPECT_EQ(map(), "A0 >B0");
  put({a, b});
  EXPECT_EQ(map(), "A1 >B0");
  put({harder(titled("1-a", "Other")), b});
  EXPECT_EQ(map(), ">Other0 B0");
}

TEST_F(OwnScenarios, AGameDealtBeforeAnEditDoesNotPassTheNewRules) {
  put({a, b});
  const FinishedGame dealt = deal();
  put({harder(a), b});
  must(store.count("id", dealt));
  EXPECT_EQ(map(), ">A0 B0");
}

TEST_F(OwnScenarios, ARunOfFormatOneSkipsNothingThatWasNotWon) {
  const auto migrate = [&](const std::vector<CampaignFile>& files, const char* cleared) {
    Group group{"id", "Lima"};
    group.standings["own"] = {{{Mode::sequence, {cleared, 2}}}, {{"a", {1, 0}}, {"b", {1, 0}}}};
    must(store.remove("id"));
    must(store.add({group, {}, files}, ""));
    return map();
  };
  EXPECT_EQ(migrate({c, titled("4-d", "D")}, "b"), ">C0 D0");
  EXPECT_EQ(migrate({a, c, titled("4-b", "B")}, "b"), "A1 >C0 B1");
  EXPECT_EQ(migrate({a, b, c}, "b"), "A1 B1 >C0");
  put({titled("1-x", "C"), titled("2-y", "B"), titled("3-z", "A")});
  EXPECT_EQ(map(), ">C0 B1 A1");
}

TEST_F(OwnScenarios, AWinThatFormatOneLostBesideAFileOfTheSameNameReturns) {
  const CampaignFile first = titled("1-game", "A");
  const CampaignFile second = titled("2-game", "B");
  const auto migrate = [&](const std::vector<CampaignFile>& files, const char* won) {
    Group group{"id", "Lima"};
    group.standings["own"] = {{{Mode::sequence, {won, 1}}}, {{won, {1, 0}}}};
    must(store.remove("id"));
    must(store.add({group, {}, files}, ""));
    return map();
  };
  EXPECT_EQ(migrate({first}, "1-game"), "A1");
  EXPECT_EQ(migrate({second}, "1-game"), ">B0");
  EXPECT_EQ(migrate({first, second}, "game"), "A1 >B0");
  win(1);
  put({first, second, c});
  EXPECT_EQ(map(), "A1 B1 >C0");
}

TEST(RulesDigest, IgnoresTheWordsAndNeverChanges) {
  Scenario scenario = must(read_scenario(scenario_text("A")));
  scenario.story = scenario.name;
  EXPECT_EQ(rules_digest(scenario), "21da83045d65");
  EXPECT_EQ(rules_digest(must(read_scenario(notation_fixture("scenario-1.toml")))), "afec23b8f6fa");
}

}  // namespace
}  // namespace sambiki
