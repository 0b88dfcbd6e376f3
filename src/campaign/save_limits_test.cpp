#include <fstream>
#include <iterator>

#include <gtest/gtest.h>
#include <nlohmann/json.hpp>

#include "campaign/save.hpp"
#include "campaign/test_campaign.hpp"
#include "notation/json.hpp"

namespace sambiki {
namespace {

constexpr std::size_t kSmallLimit = std::size_t{64} * 1024;

/// The first release's export, with its last game played `games` times.
Save long_history(int games) {
  std::ifstream file(SAMBIKI_SOURCE_DIR "/src/campaign/fixtures/export-format-1.json");
  Save save = must(read_save(std::string(std::istreambuf_iterator<char>(file), {})));
  save.games.assign(static_cast<std::size_t>(games), PastGame(save.games.back()));
  save.group.games = 0;
  for (PastGame& past : save.games) {
    past.serial = ++save.group.games;
    past.game.key = "game-" + std::to_string(past.serial);
  }
  return save;
}

TEST(SaveLimits, AnExportThatFitsIsWhole) {
  EXPECT_EQ(export_save(long_history(10), kSmallLimit), write_save(long_history(10)));
}

TEST(SaveLimits, PastTheLimitTheOldestGamesLoseTheirRecords) {
  const Save whole = long_history(60);
  ASSERT_EQ(code_of(read_save(write_save(whole), kSmallLimit)), "too_large");
  const std::string text = export_save(whole, kSmallLimit);
  const Save imported = must(read_save(text, kSmallLimit));
  EXPECT_EQ(imported.group, whole.group);
  const std::size_t left_out = Json::parse(text).at("records_left_out");
  EXPECT_EQ(imported.games.at(left_out - 1).game.record, "");
  EXPECT_EQ(imported.games.at(left_out).game.record, whole.games.back().game.record);
  EXPECT_EQ(export_save(imported, kSmallLimit), text);
}

TEST(SaveLimits, FarPastItTheNewestGamesAndTheStandingRemain) {
  const Save whole = long_history(400);
  const std::string text = export_save(whole, kSmallLimit);
  const Save imported = must(read_save(text, kSmallLimit));
  EXPECT_EQ(imported.group.standings, whole.group.standings);
  EXPECT_EQ(imported.games.back().game.key, "game-400");
  EXPECT_EQ(imported.group.games + Json::parse(text).at("games_left_out").get<int>(), 400);
}

TEST(SaveLimits, ReadingStopsAtTheFirstFaultOrOversizedPart) {
  const std::string head = R"({"kind": "sambiki-group", "format": 1, )";
  std::string zeros;
  for (std::size_t value = 0; value < kMaxHeldValues; ++value) zeros += "0,";
  // Each is cut short, which a reader that went on would call `bad_json`.
  for (const std::string& rest :
       {R"("games": [0, )" + zeros, R"("games": [[)" + zeros, R"("files": [)" + zeros,
        R"("group": ")" + std::string(kMaxHeldBytes, 'a')}) {
    EXPECT_EQ(code_of(read_save(head + rest)), "save_damaged") << rest.substr(0, 20);
  }
  EXPECT_EQ(code_of(read_save(R"({"format": 99, "games": [0, )")), "save_newer");
}

TEST(SaveLimits, SpacesCountOnlyInsideText) {
  Save save = long_history(2);
  save.files[0].text += "# \"two  spaces\\";
  const std::string text = write_save(save);
  const std::string padded = "{" + std::string(kMaxHeldBytes, ' ') + text.substr(1);
  EXPECT_EQ(write_save(must(read_save(padded))), text);
}

}  // namespace
}  // namespace sambiki
