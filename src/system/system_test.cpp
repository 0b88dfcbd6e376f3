#include <array>
#include <cerrno>
#include <cstdlib>
#include <iostream>

#include <gtest/gtest.h>

#include "system/child.hpp"
#include "system/files.hpp"
#include "system/network.hpp"
#include "system/process.hpp"

namespace sambiki {
namespace {

namespace fs = std::filesystem;

TEST(SystemFiles, ANewFileNeverReplacesOneAndCanBePrivate) {
  std::array<std::uint64_t, 1> unique{};
  secure_random(std::as_writable_bytes(std::span(unique)));
  const fs::path path = fs::temp_directory_path() / ("ação-" + std::to_string(unique[0]));
  EXPECT_TRUE(create_file(path, Readers::only_owner));
  EXPECT_EQ(fs::status(path).permissions(), fs::perms::owner_read | fs::perms::owner_write);
  EXPECT_FALSE(create_file(path, Readers::usual));
  EXPECT_EQ(errno, EEXIST);
  fs::remove(path);
}

TEST(Child, AnswersALineWithALineOrElseSaysWhatWentWrong) {
  using std::chrono::milliseconds;
  const auto fault = [](const std::vector<std::string>& words, int patience = 60'000) {
    return Child::start(words)->ask("a", milliseconds(patience)).fault;
  };
  const auto echo = Child::start({"cat"});
  for (const char* line : {"one", "two $HOME"}) {
    EXPECT_EQ(echo->ask(line, milliseconds(60'000)).line, line);
  }
  EXPECT_EQ(fault({"false"}), Child::Fault::ended);
  EXPECT_EQ(fault({"sleep", "60"}, 10), Child::Fault::stalled);
  EXPECT_EQ(fault({"cat", "/dev/zero"}), Child::Fault::too_long);
  EXPECT_EQ(fault({"yes"}), Child::Fault::unasked);
  EXPECT_EQ(Child::start({"./no-such-program"}), nullptr);
  EXPECT_EQ(errno, ENOENT);
}

// NOLINTBEGIN(concurrency-mt-unsafe): in a process of its own, with one thread
[[noreturn]] void print_default_folder(const char* data_home) {
  setenv("HOME", "/home/ana", 1);
  setenv("XDG_DATA_HOME", data_home, 1);
  std::cerr << "[" << user_data_folder().string() << "]";
  std::_Exit(0);
}
// NOLINTEND(concurrency-mt-unsafe)

TEST(DataFolderDeathTest, FollowsXdg) {
  if (this_system() != System::gnu_linux) GTEST_SKIP();
  const testing::ExitedWithCode exits(0);
  EXPECT_EXIT(print_default_folder("/data"), exits, "\\[/data/sambiki]");
  EXPECT_EXIT(print_default_folder("relative"), exits, "\\[/home/ana/.local/share/sambiki]");
}

TEST(SystemNetwork, LoopbackIsAmongTheInterfaces) {
  bool found = false;
  for (const NetworkInterface& each : network_interfaces()) found |= each.address == "127.0.0.1";
  EXPECT_TRUE(found);
}

}  // namespace
}  // namespace sambiki
