#include "store/database.hpp"

#include <fstream>
#include <iterator>

#include <SQLiteCpp/Database.h>
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "campaign/test_campaign.hpp"
#include "store/schema.hpp"
#include "store/sqlite_group_store.hpp"
#include "store/test_folder.hpp"

namespace sambiki {
namespace {

std::string bytes_of(const std::filesystem::path& path) {
  std::ifstream file(path, std::ios::binary);
  return {std::istreambuf_iterator<char>(file), {}};
}

std::string tables_of(Database& database) {
  return must(database.read([](SQLite::Database& db) -> Result<std::string> {
    return db.execAndGet("SELECT group_concat(sql) FROM (SELECT sql FROM sqlite_schema ORDER BY 1)")
        .getString();
  }));
}

class DatabaseFile : public testing::Test {
 protected:
  void run_sql(const std::string& sql) const {
    SQLite::Database(file.string(), SQLite::OPEN_READWRITE | SQLite::OPEN_CREATE).exec(sql);
  }
  void make_first_schema() const {
    run_sql(bytes_of(SAMBIKI_SOURCE_DIR "/src/store/fixtures/schema-1.sql"));
  }
  void overwrite(const std::string& bytes) const { std::ofstream(file, std::ios::binary) << bytes; }

  void expect_refused_untouched(const std::string& code, const std::string& cause) const {
    const std::string before = bytes_of(file);
    const auto opened = Database::open(folder.path());
    ASSERT_EQ(code_of(opened), code);
    EXPECT_THAT(opened.error().message, testing::HasSubstr(file.string()));
    EXPECT_THAT(opened.error().message, testing::HasSubstr(cause));
    EXPECT_TRUE(bytes_of(file) == before);
  }

  TestFolder folder;
  std::filesystem::path file = folder.path() / Database::kFileName;
};

TEST_F(DatabaseFile, TheFirstSchemaOpensAsTheSameGroupAsTheFirstExport) {
  make_first_schema();
  const auto database = must(Database::open(folder.path()));
  SqliteGroupStore store(*database);
  const Save exported =
      must(read_save(bytes_of(SAMBIKI_SOURCE_DIR "/src/campaign/fixtures/export-format-1.json")));
  EXPECT_EQ(write_save(must(store.save_of(exported.group.id))), write_save(exported));

  const TestFolder other;
  EXPECT_EQ(tables_of(*database), tables_of(*must(Database::open(other.path()))))
      << "a released step of the schema was edited; add a new one instead";
}

TEST_F(DatabaseFile, ANewerOneIsRefusedUntouched) {
  must(Database::open(folder.path()));
  run_sql("PRAGMA user_version = " + std::to_string(schema_version() + 1));
  expect_refused_untouched("save_newer", "newer Sambiki");
}

TEST_F(DatabaseFile, AnotherProgramsIsRefusedUntouched) {
  run_sql("CREATE TABLE recipes (name)");
  expect_refused_untouched("save_damaged", "another program's");
}

TEST_F(DatabaseFile, ADamagedOneIsRefusedUntouched) {
  make_first_schema();
  const std::string sound = bytes_of(file);
  constexpr std::size_t kPage = 4096;
  std::vector<std::string> damaged = {"Dear diary, this is no database at all.", "x",
                                      sound.substr(0, sound.size() / 2)};
  for (std::size_t start = 0; start < sound.size(); start += kPage) {
    damaged.push_back(std::string(sound).replace(start, kPage, kPage, '\x5a'));
  }
  for (const std::string& bytes : damaged) {
    overwrite(bytes);
    expect_refused_untouched("save_damaged", "damaged");
  }
}

TEST_F(DatabaseFile, ADamagedGroupIsRefusedAndNotWrittenOver) {
  make_first_schema();
  run_sql("UPDATE groups SET id = 'hurt', state = substr(state, 1, 40)");
  const auto database = must(Database::open(folder.path()));
  SqliteGroupStore store(*database);
  EXPECT_EQ(code_of(store.update("hurt", [](Group&) { return Result<void>(); })), "save_damaged");
  EXPECT_EQ(code_of(store.group("hurt")), "save_damaged");
}

TEST_F(DatabaseFile, AFolderThatCannotBeMadeGetsOneClearLine) {
  overwrite("a file where a folder should be");
  const auto opened = Database::open(file / "data");
  ASSERT_EQ(code_of(opened), "data_unwritable");
  EXPECT_THAT(opened.error().message, testing::HasSubstr("--data"));
}

TEST_F(DatabaseFile, AFailedWriteTakesBackTheWritesWithinIt) {
  const auto database = must(Database::open(folder.path()));
  SqliteGroupStore store(*database);
  EXPECT_FALSE(database->write([&](SQLite::Database& db) -> Result<void> {
    must(store.add({Group{"a", "A"}}, ""));
    db.exec("INSERT INTO nowhere VALUES (1)");
    return {};
  }));
  EXPECT_THAT(must(store.groups()), testing::IsEmpty());
}

}  // namespace
}  // namespace sambiki
