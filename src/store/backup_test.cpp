#include "store/backup.hpp"

#include <fstream>

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "store/sqlite_group_store.hpp"
#include "store/test_folder.hpp"

namespace sambiki {
namespace {

TEST(Backup, HoldsWhatIsStillInTheLogAndOpensAsADataFolder) {
  const TestFolder data;
  const TestFolder restored;
  const auto running = Database::open(data.path()).value();
  ASSERT_TRUE(SqliteGroupStore(*running).add({.group = {.id = "a", .name = "Família"}}, "digest"));

  ASSERT_TRUE(back_up(data.path(), restored.path() / Database::kFileName));
  const auto copy = Database::open(restored.path()).value();
  EXPECT_EQ(SqliteGroupStore(*copy).group("a")->name, "Família");
}

TEST(Backup, NamesWhatStopsItAndLeavesNothingBehind) {
  const TestFolder data;
  const TestFolder copies;
  const auto cause = [&](const std::filesystem::path& copy) {
    return back_up(data.path(), copy).error().message;
  };
  EXPECT_THAT(cause(copies.path() / "a.db"), testing::HasSubstr("no saves"));
  std::ofstream(data.path() / Database::kFileName) << "not a database, though long enough for one";
  EXPECT_THAT(cause(copies.path() / "a.db"), testing::HasSubstr("not a database"));
  EXPECT_THAT(cause(copies.path() / "missing" / "a.db"), testing::HasSubstr("No such file"));
  EXPECT_THAT(cause(data.path() / Database::kFileName), testing::HasSubstr("exists"));
  EXPECT_TRUE(std::filesystem::is_empty(copies.path()));
}

}  // namespace
}  // namespace sambiki
