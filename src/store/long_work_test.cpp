#include <future>

#include <SQLiteCpp/Database.h>
#include <gtest/gtest.h>

#include "campaign/test_campaign.hpp"
#include "store/sqlite_group_store.hpp"
#include "store/sqlite_room_store.hpp"
#include "store/test_folder.hpp"

namespace sambiki {
namespace {

class LongWork : public testing::Test {
 protected:
  /// A group whose games take several slices.
  static Save many_games(const char* id) {
    Save save{Group{id, "Lima"}};
    const Campaign campaign = test_campaign(2);
    while (save.group.games < 2 * kRowsInASlice + 1) {
      const FinishedGame game = next_result(save.group, campaign, Mode::points, false);
      save.games.push_back(must(count_game(save.group, game)));
    }
    return save;
  }

  int ask(const char* sql) {
    return must(database->write(
        [&](SQLite::Database& db) -> Result<int> { return db.execAndGet(sql).getInt(); }));
  }

  void execute(const char* sql) {
    must(database->write([&](SQLite::Database& db) -> Result<int> { return db.exec(sql); }));
  }

  TestFolder folder;
  std::unique_ptr<Database> database = must(Database::open(folder.path()));
  SqliteGroupStore groups{*database};
  SqliteRoomStore rooms{*database};
};

TEST_F(LongWork, AGroupIsAddedAndRemovedWhole) {
  const Save save = many_games("lima");
  must(groups.add(save, "hash"));
  EXPECT_EQ(code_of(groups.add(save, "other")), "group_exists");
  EXPECT_EQ(write_save(must(groups.save_of("lima"))), write_save(save));
  must(groups.remove("lima"));
  EXPECT_EQ(ask("SELECT count(*) FROM group_games"), 0);
}

TEST_F(LongWork, AnImportThatFailsLateLeavesNothingAndNamesNoPath) {
  Save save = many_games("lima");
  save.games.back().game.key = save.games.front().game.key;
  const auto added = groups.add(save, "hash");
  ASSERT_EQ(code_of(added), "cannot_save");
  EXPECT_EQ(added.error().message.find(Database::kFileName), std::string::npos);
  EXPECT_EQ(ask("SELECT (SELECT count(*) FROM groups) + count(*) FROM group_games"), 0);
}

TEST_F(LongWork, WhatACrashLeftIsHiddenAndThenDropped) {
  must(groups.add(many_games("lima"), "hash"));
  execute("UPDATE groups SET secret_hash = '-'");
  must(groups.add({Group{"costa", "Costa"}}, ""));
  EXPECT_EQ(must(groups.groups()).size(), 1U);
  EXPECT_EQ(code_of(groups.group("lima")), "no_such_group");
  must(groups.drop_unfinished());
  EXPECT_EQ(ask("SELECT (SELECT count(*) FROM groups) + count(*) FROM group_games"), 1);
}

TEST_F(LongWork, AReaderWaitsForNoWriter) {
  must(groups.add({Group{"lima", "Lima"}}, "hash"));
  must(groups.atomically([&]() -> Result<void> {
    must(groups.remove("lima"));
    const auto export_it = [&] { return groups.save_of("lima"); };
    EXPECT_EQ(must(std::async(std::launch::async, export_it).get()).group.name, "Lima");
    return {};
  }));
}

TEST_F(LongWork, OnlyAGroupsOwnLinksEndWithIt) {
  must(groups.add({Group{"lima", "Lima"}}, "hash"));
  for (const char* group : {"lima", "gone", ""}) {
    must(rooms.save({{.room = {"ROOM", "{}"}, .game = Document{group, "{}"}, .group = group}}));
  }
  must(rooms.forget_games_of("lima"));
  EXPECT_FALSE(must(rooms.game("lima")));
  EXPECT_EQ(ask("SELECT count(*) FROM games"), 2);
}

TEST_F(LongWork, AnOlderFilesGamesGoToTheGroupThatPlayedThemAndNotToItsCopy) {
  const Save played = many_games("played");
  must(groups.add(played, "hash"));
  must(groups.add(many_games("copy"), "hash"));
  const std::string key = played.games[0].game.key;
  must(rooms.save({{.room = {"ROOM", "{}"}, .game = Document{key, "{}"}}}));
  execute(
      "DROP INDEX games_by_group; ALTER TABLE games DROP COLUMN group_id; PRAGMA user_version = 2");
  must(Database::open(folder.path()));
  must(groups.remove("copy"));
  EXPECT_TRUE(must(rooms.game(key)));
  must(groups.remove("played"));
  EXPECT_FALSE(must(rooms.game(key)));
}

}  // namespace
}  // namespace sambiki
