#include "campaign/save.hpp"

#include <fstream>
#include <iterator>

#include <gmock/gmock.h>
#include <gtest/gtest.h>
#include <nlohmann/json.hpp>

#include "campaign/test_campaign.hpp"
#include "notation/record.hpp"

namespace sambiki {
namespace {

/// Exported by the first release. It must never be edited: every later version has to read it.
std::string first_export() {
  std::ifstream file(SAMBIKI_SOURCE_DIR "/src/campaign/fixtures/export-format-1.json");
  return {std::istreambuf_iterator<char>(file), {}};
}

Result<Save> read_edited(const std::string& pointer, const Json& value) {
  Json json = Json::parse(first_export());
  json[Json::json_pointer(pointer)] = value;
  return read_save(json.dump());
}

TEST(ExportFormat, TheFirstOneStillOpens) {
  const Save save = must(read_save(first_export()));
  EXPECT_EQ(save.group.name, "Família Lima 🐒");
  EXPECT_EQ(save.group.players[1], "João");
  EXPECT_EQ(save.group.mode, Mode::points);
  EXPECT_EQ(save.group.rolls, (RollCounts{48, 21, 24, 7}));
  const CampaignStanding standing = save.group.standing("own");
  EXPECT_EQ(standing.run(Mode::points), (CampaignRun{"one", 1, 2, 4, 0, 1, 5}));
  EXPECT_EQ(standing.tally("one"), (WinsAndLosses{1, 0}));
  ASSERT_EQ(save.games.size(), 3U);
  EXPECT_TRUE(save.games[0].on_scorepad);
  EXPECT_EQ(must(read_record(save.games[2].game.record)).setup.scenario->name.in(Language::english),
            "Two");
  EXPECT_EQ(must(read_campaign("own", save.files)).size(), 2);
}

TEST(ExportFormat, LosesNothing) {
  const std::string written = write_save(must(read_save(first_export())));
  Json expected = Json::parse(first_export());
  expected["format"] = kSaveFormat;
  EXPECT_EQ(Json::parse(written), expected);
  const Save blank{Group{"id", "New"}};
  EXPECT_EQ(must(read_save(write_save(blank))).group, blank.group);
}

TEST(ExportFormat, ReadsTheSameHoweverAnEditorSavedIt) {
  const std::string original = first_export();
  std::string windows = "\xEF\xBB\xBF";
  for (const char byte : original) windows += byte == '\n' ? "\r\n" : std::string(1, byte);
  std::string utf16 = "\xFF\xFE";
  for (const char letter : Json::parse(original).dump(4, ' ', true)) utf16 += {letter, '\0'};
  for (const std::string& variant : {windows, utf16}) {
    EXPECT_EQ(write_save(must(read_save(variant))), write_save(must(read_save(original))));
  }
}

TEST(ExportFormat, ANewerOneIsRefusedAsSuchWhateverElseItHolds) {
  EXPECT_EQ(code_of(read_save(R"({"kind": "sambiki-group", "format": 99, "teams": []})")),
            "save_newer");
}

TEST(ExportFormat, AnotherKindOfFileIsRefusedAsSuch) {
  for (const char* other : {"[]", "3", R"({"format": 1, "events": []})", R"({"kind": 1})"}) {
    EXPECT_EQ(code_of(read_save(other)), "not_a_save") << other;
  }
  EXPECT_EQ(code_of(read_save(std::string(kMaxSaveBytes + 1, ' '))), "too_large");
}

TEST(ExportFormat, DamageIsRefusedWithItsPlace) {
  const std::vector<std::pair<std::string, Json>> edits = {
      {"/group/name", ""},
      {"/group/mode", "pints"},
      {"/group/frist", 1},
      {"/group/standings/0/runs/points/bananas", 4},
      {"/group/standings/0/tallies/0/wins", -1},
      {"/group/rolls/back", 1e30},
      {"/games/1/time", "yesterday"},
      {"/games/2/record", {{"format", 1}}},
  };
  for (const auto& [pointer, value] : edits) {
    const auto read = read_edited(pointer, value);
    ASSERT_EQ(code_of(read), "save_damaged") << pointer;
    EXPECT_THAT(read.error().message, testing::HasSubstr(pointer));
  }
}

TEST(ExportFormat, PartsThatDisagreeAreRefused) {
  const Json first_key = Json::parse(first_export())["games"][0]["key"];
  const std::vector<std::pair<std::string, Json>> edits = {
      {"/group/games", 4},          {"/games/1/serial", 3},    {"/games/1/key", first_key},
      {"/games/2/record", nullptr}, {"/files", Json::array()}, {"/files/0/text", "name ="},
      {"/games/0/bananas", 0},      {"/games/0/key", "a/b"},   {"/files/0/name", "one.exe"},
  };
  for (const auto& [pointer, value] : edits) {
    EXPECT_EQ(code_of(read_edited(pointer, value)), "save_damaged") << pointer;
  }
}

TEST(ExportFormat, AFileCutShortIsRefused) {
  const std::string whole = first_export();
  for (std::size_t size = 0; size < whole.rfind('}'); size += 53) {
    EXPECT_FALSE(read_save(whole.substr(0, size))) << size;
  }
}

}  // namespace
}  // namespace sambiki
