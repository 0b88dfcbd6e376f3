#include <fstream>
#include <iterator>
#include <memory>

#include <gtest/gtest.h>
#include <nlohmann/json.hpp>

#include "campaign/memory_group_store.hpp"
#include "campaign/save.hpp"
#include "campaign/test_campaign.hpp"
#include "notation/json.hpp"
#include "notation/record.hpp"
#include "testing/random_games.hpp"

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

/// Games of every kind, a tenth of them on the scorepad, in a few scenarios with long stories.
Save varied_history(int games) {
  Save save = long_history(games);
  Rng rng(11);
  std::vector<GameSetup> setups;
  while (setups.size() < 8) {
    GameSetup setup = random_setup(rng);
    Scenario scenario = *setup.scenario;
    scenario.name = verbatim("Pé \",\"first\": " + std::to_string(setups.size()));
    scenario.story = verbatim(std::string(1000, 'S'));
    setup.scenario = std::make_shared<const Scenario>(scenario);
    setups.push_back(setup);
  }
  for (PastGame& past : save.games) {
    const GameSetup& setup = setups[static_cast<std::size_t>(past.serial) % setups.size()];
    past.on_scorepad = past.serial % 10 == 0;
    past.game.record = past.on_scorepad ? "" : record_to_text(random_record(setup, rng));
    past.game.slot.name = setup.scenario->name;
    if (past.serial % 2 == 1) continue;
    past.game.slot.mode = Mode::points;
    past.game.slot.edition = "abc";
    past.points = -past.serial;
    past.run_before = CampaignRun{.cleared = "one", .passed = {"one"}, .fresh_starts = past.serial};
  }
  return save;
}

ExportedSave exported_small(const Save& save) {
  MemoryGroupStore store;
  must(store.add(save, ""));
  return must(store.export_of(save.group.id, kSmallLimit));
}

TEST(SaveLimits, AnExportThatFitsIsPlain) {
  EXPECT_EQ(exported_small(long_history(10)).text, write_save(long_history(10)));
}

TEST(SaveLimits, PastTheLimitGamesArePackedAndNothingIsLost) {
  for (const Save& whole : {long_history(140), varied_history(80)}) {
    ASSERT_GT(write_save(whole).size(), 2 * kSmallLimit);
    const std::string text = exported_small(whole).text;
    const Save imported = must(read_save(text, kSmallLimit));
    EXPECT_EQ(write_save(imported), write_save(whole));
    EXPECT_EQ(exported_small(imported).text, text);
    // The page parses and writes the file again.
    EXPECT_EQ(write_save(must(read_save(Json::parse(text).dump()))), write_save(whole));
  }
}

TEST(SaveLimits, FarPastItTheNewestGamesAndTheStandingRemain) {
  const Save whole = long_history(400);
  const ExportedSave file = exported_small(whole);
  const Save imported = must(read_save(file.text, kSmallLimit));
  EXPECT_EQ(imported.group.standings, whole.group.standings);
  EXPECT_GT(imported.size(), 140U);
  EXPECT_EQ(imported.game(imported.size() - 1).game.key, "game-400");
  EXPECT_EQ(imported.group.games + file.games_left_out, 400);
  EXPECT_EQ(Json::parse(file.text).at("games_left_out"), file.games_left_out);
}

TEST(SaveLimits, WhatPackedGamesComeToIsBounded) {
  Save whole = long_history(140);
  Json record = Json::parse(whole.games[0].game.record);
  record["scenario"]["story"] = std::string(4000, 'a');
  for (PastGame& past : whole.games)
    past.game.record = record_to_text(must(record_from_json(record)));
  const ExportedSave file = exported_small(whole);
  EXPECT_GT(file.games_left_out, 0);
  EXPECT_EQ(code_of(read_save(file.text, kSmallLimit)), "ok");
  EXPECT_EQ(code_of(read_save(file.text, file.text.size())), "save_damaged");
}

TEST(SaveLimits, ADamagedRowIsRefusedWithItsPlace) {
  const Json sound = Json::parse(exported_small(long_history(60)).text);
  const std::vector<std::pair<std::string, Json>> edits = {
      {"/games/1", Json::object()},
      {"/games/1/21", 0},
      {"/games/1/1", 99},
      {"/games/1/1", -1},
      {"/games/1/5", nullptr},
      {"/games/1/12", 0},
      {"/games/1/18", {1}},
      {"/games/1/20", "F"},
      {"/games/1/20", nullptr},
      {"/games/1/20/0", 1},
      {"/games/1/20/0", "x"},
      {"/games/1/20/1", "F0B0D"},
      {"/games/1/20/1", std::string(kMaxJsonBytes, 'D')}};
  for (const auto& [pointer, value] : edits) {
    Json edited = sound;
    edited[Json::json_pointer(pointer)] = value;
    const auto read = read_save(edited.dump());
    ASSERT_EQ(code_of(read), "save_damaged") << pointer;
    EXPECT_NE(read.error().message.find("/games/1"), std::string::npos) << read.error().message;
  }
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
