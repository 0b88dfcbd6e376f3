#include <memory>

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "campaign/memory_group_store.hpp"
#include "campaign/test_campaign.hpp"
#include "store/sqlite_group_store.hpp"
#include "store/test_folder.hpp"

// The server's store and the offline game's must behave alike, so both pass the same tests.

namespace sambiki {
namespace {

Save new_save(const char* id, const char* name) { return {Group{id, name}}; }

struct OnDisk {
  TestFolder folder;
  std::unique_ptr<Database> database = must(Database::open(folder.path()));
  SqliteGroupStore store{*database};
};

struct InMemory {
  MemoryGroupStore store;
};

template <typename Place>
class AnyGroupStore : public testing::Test {
 protected:
  AnyGroupStore() { must(store.add(new_save("lima", "Lima"), "hash")); }

  FinishedGame result(bool won) {
    return next_result(must(store.group("lima")), campaign, Mode::points, won);
  }
  Group win() { return must(store.count("lima", result(true))); }

  std::vector<int> serials(int before, int limit) {
    std::vector<int> found;
    for (const PastGame& past : must(store.games("lima", before, limit))) {
      found.push_back(past.serial);
    }
    return found;
  }

  Place place;
  GroupStore& store = place.store;
  Campaign campaign = test_campaign(6);
};

using Places = testing::Types<OnDisk, InMemory>;
TYPED_TEST_SUITE(AnyGroupStore, Places);

TYPED_TEST(AnyGroupStore, KeepsSeveralGroupsApart) {
  must(this->store.add(new_save("costa", "Costa"), ""));
  const Group lima = this->win();
  EXPECT_THAT(must(this->store.groups()),
              testing::ElementsAre(lima, new_save("costa", "Costa").group));
  EXPECT_EQ(must(this->store.secret_hash("lima")), "hash");
  EXPECT_FALSE(must(this->store.game("costa", "game-1")));
}

TYPED_TEST(AnyGroupStore, CountsAGameOnce) {
  const FinishedGame game = this->result(false);
  const Group once = must(this->store.count("lima", game));
  EXPECT_EQ(once.standing("test").run(Mode::points).points, 2);
  EXPECT_EQ(must(this->store.count("lima", game)), once);
  EXPECT_THAT(this->serials(100, 100), testing::ElementsAre(1));
}

TYPED_TEST(AnyGroupStore, PagesGamesNewestFirstWithoutTheirRecords) {
  for (int game = 0; game < 5; ++game) {
    FinishedGame played = this->result(false);
    played.record = "{}";
    must(this->store.count("lima", played));
  }
  EXPECT_THAT(this->serials(100, 2), testing::ElementsAre(5, 4));
  EXPECT_THAT(this->serials(4, 10), testing::ElementsAre(3, 2, 1));
  EXPECT_THAT(this->serials(1, 10), testing::IsEmpty());
  EXPECT_EQ(must(this->store.games("lima", 100, 1)).at(0).game.record, "");
  EXPECT_EQ(must(this->store.game("lima", "game-3")).value().game.record, "{}");
}

TYPED_TEST(AnyGroupStore, UndoesOnlyTheLatestScorepadGame) {
  const Group after_one = this->win();
  this->win();
  EXPECT_EQ(code_of(this->store.undo("lima", "game-1")), "cannot_undo");
  EXPECT_EQ(must(this->store.undo("lima", "game-2")), after_one);
  EXPECT_EQ(must(this->store.undo("lima", "game-2")), after_one) << "a retry undoes no more";

  FinishedGame played = this->result(false);
  played.record = "{}";
  must(this->store.count("lima", played));
  EXPECT_EQ(code_of(this->store.undo("lima", played.key)), "cannot_undo");
}

TYPED_TEST(AnyGroupStore, ARefusedChangeChangesNothing) {
  const Group before = this->win();
  EXPECT_EQ(code_of(this->store.update("lima",
                                       [](Group& group) -> Result<void> {
                                         group.name = "Changed";
                                         return fail("no");
                                       })),
            "no");
  FinishedGame impossible = this->result(true);
  impossible.bananas_left = 4;
  EXPECT_EQ(code_of(this->store.count("lima", impossible)), "bad_bananas");
  EXPECT_EQ(code_of(this->store.add(new_save("lima", "Other"), "other")), "group_exists");
  EXPECT_EQ(must(this->store.group("lima")), before);
  EXPECT_EQ(must(this->store.secret_hash("lima")), "hash");
}

TYPED_TEST(AnyGroupStore, KeepsOnlyFilesThatReadAsACampaignAndKeepsThemAsUtf8) {
  must(this->store.set_files("lima", {{"a.toml", scenario_text("Em p\xE9")}, {"notes.txt", "x"}}));
  EXPECT_FALSE(this->store.set_files("lima", {{"b.toml", "name ="}}));
  EXPECT_THAT(must(this->store.files("lima")),
              testing::ElementsAre(CampaignFile{"a.toml", scenario_text("Em pé")}));
}

TYPED_TEST(AnyGroupStore, APackedExportImportsAsAnEqualGroup) {
  for (int game = 0; game < 70; ++game) must(this->store.count("lima", this->result(false)));
  const std::string plain = must(this->store.export_of("lima")).text;
  const std::string packed = must(this->store.export_of("lima", plain.size() - 1)).text;
  EXPECT_LT(packed.size(), plain.size() / 2);
  must(this->store.remove("lima"));
  must(this->store.add(must(read_save(packed)), "new hash"));
  EXPECT_EQ(must(this->store.export_of("lima")).text, plain);
}

TYPED_TEST(AnyGroupStore, AnExportImportsAsAnEqualGroup) {
  must(this->store.set_files("lima", files_named({"b.toml", "a.toml"})));
  this->win();
  this->win();
  const std::string exported = write_save(must(this->store.save_of("lima")));
  must(this->store.remove("lima"));
  must(this->store.add(must(read_save(exported)), "new hash"));
  EXPECT_EQ(write_save(must(this->store.save_of("lima"))), exported);
  EXPECT_EQ(must(this->store.undo("lima", "game-2")).games, 1);
}

TYPED_TEST(AnyGroupStore, ARemovedGroupIsGone) {
  const FinishedGame game = this->result(true);
  this->win();
  GroupStore& kept = this->store;
  must(kept.remove("lima"));
  EXPECT_THAT((std::vector{code_of(kept.group("lima")), code_of(kept.secret_hash("lima")),
                           code_of(kept.games("lima", 9, 9)), code_of(kept.game("lima", "game-1")),
                           code_of(kept.files("lima")), code_of(kept.count("lima", game)),
                           code_of(kept.save_of("lima")), code_of(kept.remove("lima"))}),
              testing::Each("no_such_group"));
  must(kept.add(new_save("lima", "Again"), ""));
  EXPECT_THAT(this->serials(100, 100), testing::IsEmpty());
}

TEST(MemoryGroupStore, SaysWhichGroupsToPersist) {
  MemoryGroupStore store;
  must(store.add(new_save("a", "A"), ""));
  must(store.add(new_save("b", "B"), ""));
  EXPECT_THAT(store.take_changed(), testing::ElementsAre("a", "b"));
  must(store.save_of("a"));
  must(store.remove("b"));
  EXPECT_THAT(store.take_changed(), testing::ElementsAre("b"));
}

}  // namespace
}  // namespace sambiki
