#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "campaign/own_campaign.hpp"
#include "campaign/test_campaign.hpp"

namespace sambiki {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

std::vector<std::string> keys_of(const std::vector<CampaignFile>& files) {
  std::vector<std::string> keys;
  const Campaign campaign = must(read_campaign("test", files));
  keys.reserve(campaign.scenarios.size());
  for (const CampaignScenario& entry : campaign.scenarios) keys.push_back(entry.key);
  return keys;
}

Result<Campaign> three_scenarios_and(const std::string& manifest) {
  std::vector<CampaignFile> files = files_named({"1.toml", "2.toml", "3.toml"});
  files.push_back({"Campaign.toml", manifest});
  return read_campaign("test", files);
}

TEST(Campaign, OursReadsAndIsInBothLanguages) {
  const Campaign campaign = must(builtin_campaign());
  EXPECT_NE(campaign.find(campaign.quick), nullptr);
  ASSERT_FALSE(campaign.chapters.empty());
  for (const Chapter& chapter : campaign.chapters) {
    EXPECT_EQ(chapter.title.versions().size(), languages().size()) << chapter.starts_at;
  }
}

TEST(Campaign, FilesComeInTheOrderOfAFileManager) {
  EXPECT_THAT(
      keys_of(files_named({"10-ten.toml", "2 - Two.TOML", "01_one.toml.txt", "Extra.toml"})),
      ElementsAre("one", "two", "ten", "extra"));
  EXPECT_THAT(keys_of(files_named({"cenário 10.toml", "cenário 9.toml"})),
              ElementsAre("cenário 9", "cenário 10"));
}

TEST(Campaign, KeysKeepTheirNumbersWhereTheyWouldClash) {
  EXPECT_THAT(
      keys_of(files_named({"1-game.toml", "2-game.toml", "3.toml", "4-3.toml", "game.toml"})),
      ElementsAre("1-game", "2-game", "3", "4-3", "game"));
}

TEST(Campaign, OtherFilesInTheFolderArePassedOver) {
  std::vector<CampaignFile> files = files_named({"a.toml"});
  for (const char* name : {"notes.txt", "._a.toml", ".DS_Store", "~$a.toml", "a.toml~"}) {
    files.push_back({name, "\x01 not a scenario"});
  }
  EXPECT_THAT(keys_of(files), ElementsAre("a"));
}

TEST(Campaign, AWrongScenarioNamesItsFileAndLine) {
  const auto read =
      read_campaign("test", {{"2-b.toml", scenario_text("B") + "count = \"trics\"\n"}});
  ASSERT_FALSE(read);
  EXPECT_THAT(read.error().message, HasSubstr("2-b.toml, line 8"));
}

TEST(Campaign, RefusesWhatIsNoCampaign) {
  const auto code = [](const auto& files) { return code_of(read_campaign("test", files)); };
  EXPECT_EQ(code(files_named({"campaign.toml", "notes.txt"})), "empty_campaign");
  EXPECT_EQ(code(files_named({"a.toml", "A.toml.txt"})), "duplicate_file");
  EXPECT_EQ(code(files_named({"folder/a.toml"})), "bad_file_name");
  EXPECT_EQ(code(files_named({"a\x1b[2J.toml"})), "bad_file_name");
  EXPECT_EQ(code(std::vector<CampaignFile>(kMaxCampaignFiles + 1, {"a.toml", ""})),
            "campaign_too_large");
  EXPECT_EQ(code(std::vector<CampaignFile>{{"a.toml", std::string(kMaxCampaignBytes + 1, ' ')}}),
            "campaign_too_large");
}

TEST(Manifest, GivesChaptersAndTheQuickGameAndIsNoScenario) {
  const Campaign campaign = must(three_scenarios_and(
      "\xEF\xBB\xBF"
      "format = 1\r\nName = 'Box'\r\nquick = 2\r\n"
      "[[chapter]]\r\ntitle = { en = 'One', pt-BR = 'Um' }\r\nstarts_at = 1\r\n"
      "[[chapter]]\r\ntitle = 'Two'\r\nstory = 'Dark.'\r\nart = 'Mizaru'\r\nstarts_at = 3\r\n"
      "[[chapter]]\r\ntitle = 'Its files are gone'\r\nstarts_at = 4\r\n"));
  EXPECT_EQ(campaign.size(), 3);
  EXPECT_EQ(campaign.name.in(Language::english), "Box");
  EXPECT_EQ(campaign.quick, 2);
  ASSERT_EQ(campaign.chapters.size(), 2U);
  EXPECT_EQ(campaign.chapters[0].title, Text::from({{"en", "One"}, {"pt-BR", "Um"}}));
  EXPECT_EQ(campaign.chapters[1].art, ChapterArt::mizaru);
  EXPECT_EQ(campaign.chapters[1].starts_at, 3);
}

TEST(Manifest, AMistakeNamesItsLineAndTheNearestWord) {
  const auto read = three_scenarios_and("[[chapter]]\ntitle = 'One'\nstrats_at = 1\n");
  ASSERT_FALSE(read);
  EXPECT_THAT(read.error().message, HasSubstr("Campaign.toml, line 3"));
  EXPECT_THAT(read.error().message, HasSubstr("\"starts_at\""));
  EXPECT_EQ(code_of(three_scenarios_and("[[chapter]]\ntitle = 'A'\nstarts_at = 2\n")),
            "bad_chapter");
  EXPECT_EQ(code_of(three_scenarios_and("format = 2\nacts = 3\n")), "unknown_format");
}

TEST(OwnCampaign, AnAddedScenarioComesLastAndChangesNoKey) {
  Scenario scenario = test_campaign(1).scenarios[0].scenario;
  for (const char* start : {"7-pe-de-cabra.toml", "zebra.toml", "99999999999-x.toml"}) {
    std::vector<CampaignFile> files = files_named({start});
    for (const char* name : {"Pé de cabra!", "Pé de cabra!", "さる", "Campaign", "../up"}) {
      const std::vector<std::string> before = keys_of(files);
      scenario.name = verbatim(name);
      files.push_back(file_to_append(files, scenario));
      std::vector<std::string> keys = keys_of(files);
      keys.pop_back();
      EXPECT_EQ(keys, before) << files.back().name;
      EXPECT_EQ(must(read_campaign("test", files)).scenarios.back().scenario, scenario);
    }
  }
  scenario.name = Text::from({{"en", "Pé de cabra!"}});
  EXPECT_EQ(file_to_append({}, scenario).name, "01-pe-de-cabra.toml");
}

TEST(Names, AreKeptAsTypedWithoutTheSpacesAround) {
  for (const char* name : {"João", "さる", "🐒", "<b>Ana</b>", "Robert'); DROP TABLE groups"}) {
    EXPECT_EQ(must(valid_name(std::string(" ") + name + "\u00a0")), name);
  }
  for (const std::string name : {"", "  ", "\u200E", "a\nb", "\x1b[31m", "\xff"}) {
    EXPECT_EQ(code_of(valid_name(name)), "bad_name");
  }
  EXPECT_EQ(code_of(valid_name(std::string(kMaxGroupNameLength + 1, 'a'))), "bad_name");
  EXPECT_EQ(must(stored_name("\u200E")), "\u200E");
}

}  // namespace
}  // namespace sambiki
