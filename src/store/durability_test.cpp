#include <array>
#include <chrono>
#include <csignal>
#include <cstdlib>
#include <functional>
#include <thread>

#include <SQLiteCpp/Database.h>
#include <gmock/gmock.h>
#include <gtest/gtest.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include "campaign/test_campaign.hpp"
#include "core/rng.hpp"
#include "store/sqlite_group_store.hpp"
#include "store/test_folder.hpp"

namespace sambiki {
namespace {

/// A process's own hold on the data folder.
struct Opened {
  explicit Opened(const TestFolder& folder) : database(must(Database::open(folder.path()))) {}
  std::unique_ptr<Database> database;
  SqliteGroupStore store{*database};
};

/// Runs `work` in a child process, which exits with 0 unless it throws.
pid_t in_child(const std::function<void()>& work) {
  const pid_t child = fork();
  if (child < 0) throw std::runtime_error("cannot fork");
  if (child > 0) return child;
  try {
    work();
  } catch (const std::exception& fault) {
    std::cerr << fault.what() << '\n';
    std::_Exit(1);
  }
  std::_Exit(0);
}

int status_at_end(pid_t child) {
  int status = -1;
  waitpid(child, &status, 0);
  return status;
}

class Durability : public testing::Test {
 protected:
  void add_group() const { must(Opened(folder).store.add({Group{"lima", "Lima"}}, "")); }

  /// A loss for points, with a record of a real one's size.
  [[nodiscard]] FinishedGame loss(const std::string& key) const {
    FinishedGame game = next_result(Group{}, campaign, Mode::points, false);
    game.key = key;
    game.record = std::string(2000, 'r');
    return game;
  }

  /// How many games are saved, having checked that the list, the tally and the points all agree.
  [[nodiscard]] int games_saved() const {
    const Save save = must(Opened(folder).store.save_of("lima"));
    const int games = save.group.games;
    EXPECT_EQ(static_cast<int>(save.games.size()), games);
    EXPECT_EQ(save.group.standing("test").tally("a").losses, games);
    EXPECT_EQ(save.group.standing("test").run(Mode::points).points, 3 - games);
    return games;
  }

  /// Saves games until one is refused, then makes room and saves that one again.
  void expect_to_survive(Opened& opened, const std::function<void()>& make_room) const {
    int saved = 0;
    Result<Group> counted;
    while ((counted = opened.store.count("lima", loss(std::to_string(saved)))) && saved < 500) {
      ++saved;
    }
    make_room();
    ASSERT_EQ(code_of(counted), "cannot_save");
    EXPECT_THAT(counted.error().message, testing::HasSubstr("full"));
    EXPECT_GT(saved, 0);
    EXPECT_EQ(games_saved(), saved);
    must(opened.store.count("lima", loss(std::to_string(saved))));
    EXPECT_EQ(games_saved(), saved + 1);
  }

  TestFolder folder;
  Campaign campaign = test_campaign(2);
};

TEST_F(Durability, AKillWhileSavingLosesNoGameAndCountsNoneTwice) {
  add_group();
  Rng rng(1);
  int acknowledged = 0;
  for (int kill_number = 0; kill_number < 40; ++kill_number) {
    std::array<int, 2> ends{};
    ASSERT_EQ(pipe(ends.data()), 0);
    // Like a client, it sends again the game that it got no answer for.
    const pid_t saver = in_child([&] {
      Opened opened(folder);
      for (int game = acknowledged;; ++game) {
        must(opened.store.count("lima", loss(std::to_string(game))));
        if (write(ends[1], ".", 1) != 1) return;
      }
    });
    close(ends[1]);
    char mark = 0;
    acknowledged += static_cast<int>(read(ends[0], &mark, 1));
    std::this_thread::sleep_for(std::chrono::microseconds(rng.below(4000)));
    kill(saver, SIGKILL);
    ASSERT_TRUE(WIFSIGNALED(status_at_end(saver)));
    while (read(ends[0], &mark, 1) == 1) ++acknowledged;
    close(ends[0]);
    ASSERT_THAT(games_saved(), testing::AnyOf(acknowledged, acknowledged + 1));
  }
}

TEST_F(Durability, AFullDatabaseRefusesTheGameWholeAndTakesItLater) {
  add_group();
  Opened opened(folder);
  const auto limit_pages = [&](int pages) {
    must(opened.database->write([&](SQLite::Database& db) {
      db.exec("PRAGMA max_page_count = " + std::to_string(pages));
      return Result<void>();
    }));
  };
  limit_pages(24);
  expect_to_survive(opened, [&] { limit_pages(100'000); });
}

TEST_F(Durability, ADiskThatTakesNoMoreRefusesTheGameWholeAndTakesItLater) {
  add_group();
  Opened opened(folder);
  rlimit usual{};
  getrlimit(RLIMIT_FSIZE, &usual);
  const rlimit small{150'000, usual.rlim_max};
  ASSERT_NE(std::signal(SIGXFSZ, SIG_IGN), SIG_ERR);
  ASSERT_EQ(setrlimit(RLIMIT_FSIZE, &small), 0);
  expect_to_survive(opened, [&] { setrlimit(RLIMIT_FSIZE, &usual); });
}

TEST_F(Durability, ProcessesShareANewFolderAtOnce) {
  constexpr int kEach = 15;
  std::vector<pid_t> children;
  for (const std::string name : {"server", "terminal", "other"}) {
    children.push_back(in_child([&] {
      Opened opened(folder);
      const auto added = opened.store.add({Group{"lima", "Lima"}}, "");
      if (code_of(added) != "group_exists") must(added);
      for (int game = 0; game < kEach; ++game) {
        must(opened.store.count("lima", loss(name + std::to_string(game))));
        must(opened.store.count("lima", loss("shared" + std::to_string(game))));
      }
    }));
  }
  for (const pid_t child : children) EXPECT_EQ(status_at_end(child), 0);
  EXPECT_EQ(games_saved(), 4 * kEach);
}

}  // namespace
}  // namespace sambiki
