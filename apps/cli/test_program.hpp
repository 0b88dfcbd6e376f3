#pragma once

#include <array>
#include <cstdlib>
#include <filesystem>
#include <fstream>
#include <sstream>
#include <string>
#include <vector>

#include <fcntl.h>
#include <gmock/gmock.h>
#include <gtest/gtest.h>
#include <pty.h>
#include <sys/wait.h>
#include <unistd.h>

// These tests run the built program, as its users do.

namespace sambiki {

using Strings = std::vector<std::string>;

struct ProgramRun {
  int status = -1;
  std::string out;
  std::string err;
};

/// Gives each test an empty folder, which is the program's home and its working folder.
class ProgramTest : public testing::Test {
 public:
  /// Takes the place of a forked child. The program gets no variables but `environment`.
  [[noreturn]] void become_program(Strings arguments) const {
    arguments.insert(arguments.begin(), SAMBIKI_PROGRAM);
    Strings variables = environment;
    variables.push_back("HOME=" + folder.string());
    const auto pointers = [](Strings& strings) {
      std::vector<char*> list;
      for (std::string& text : strings) list.push_back(text.data());
      list.push_back(nullptr);
      return list;
    };
    if (chdir(folder.c_str()) == 0) {
      execve(SAMBIKI_PROGRAM, pointers(arguments).data(), pointers(variables).data());
    }
    _exit(127);
  }

  /// -1 if a signal ended it.
  static int exit_status(pid_t child) {
    int status = 0;
    waitpid(child, &status, 0);
    return WIFEXITED(status) ? WEXITSTATUS(status) : -1;
  }

 protected:
  void SetUp() override {
    std::string pattern = std::filesystem::temp_directory_path() / "sambiki-test-XXXXXX";
    ASSERT_NE(mkdtemp(pattern.data()), nullptr);
    folder = pattern;
  }

  void TearDown() override { std::filesystem::remove_all(folder); }

  void put_file(const std::string& name, const std::string& bytes) const {
    std::filesystem::create_directories((folder / name).parent_path());
    std::ofstream(folder / name, std::ios::binary) << bytes;
  }

  [[nodiscard]] std::string file_text(const std::string& name) const {
    std::ostringstream bytes;
    bytes << std::ifstream(folder / name, std::ios::binary).rdbuf();
    return bytes.str();
  }

  ProgramRun run(const Strings& arguments, const std::string& input = "") const {
    put_file(".in", input);
    const pid_t child = fork();
    if (child == 0) {
      dup2(open((folder / ".in").c_str(), O_RDONLY), STDIN_FILENO);
      dup2(creat((folder / ".out").c_str(), S_IRUSR | S_IWUSR), STDOUT_FILENO);
      dup2(creat((folder / ".err").c_str(), S_IRUSR | S_IWUSR), STDERR_FILENO);
      become_program(arguments);
    }
    return {exit_status(child), file_text(".out"), file_text(".err")};
  }

  /// What a run that must succeed prints.
  std::string output_of(const Strings& arguments, const std::string& input = "") const {
    const ProgramRun done = run(arguments, input);
    EXPECT_EQ(done.status, 0) << done.out << done.err;
    return done.out;
  }

  /// The one line that a run which must be refused gives as its cause.
  std::string refusal_of(const Strings& arguments, const std::string& input = "") const {
    const ProgramRun done = run(arguments, input);
    EXPECT_GT(done.status, 0) << done.out;
    EXPECT_THAT(done.err, testing::MatchesRegex("sambiki: [^\n]+\n"));
    return done.err;
  }

  std::filesystem::path folder;
  Strings environment;
};

/// The program on a terminal of its own, answered as it goes.
class OnTerminal {
 public:
  OnTerminal(const ProgramTest& test, const Strings& arguments) {
    const winsize size{.ws_row = 40, .ws_col = 80};
    child_ = forkpty(&terminal_, nullptr, nullptr, &size);
    if (child_ == 0) test.become_program(arguments);
  }
  OnTerminal(const OnTerminal&) = delete;
  OnTerminal& operator=(const OnTerminal&) = delete;
  ~OnTerminal() { close(terminal_); }

  /// Reads on until `text` is shown once more. False if the program ends, or shows `unless`, first.
  bool await(const std::string& text, const std::string& unless = "") {
    while (screen_.find(text, awaited_) == std::string::npos) {
      if (!unless.empty() && screen_.find(unless, awaited_) != std::string::npos) return false;
      std::array<char, 4096> block{};
      const ssize_t count = read(terminal_, block.data(), block.size());
      if (count <= 0) return false;
      screen_.append(block.data(), count);
    }
    awaited_ = screen_.find(text, awaited_) + text.size();
    return true;
  }

  void type(const std::string& keys) const {
    ASSERT_EQ(write(terminal_, keys.data(), keys.size()), static_cast<ssize_t>(keys.size()));
  }

  /// Waits for the program's end, and gives its exit status.
  int finish() {
    await(std::string(1, '\0'));
    return ProgramTest::exit_status(child_);
  }

  [[nodiscard]] bool echoes() const {
    termios settings{};
    return tcgetattr(terminal_, &settings) == 0 && (settings.c_lflag & ECHO) != 0;
  }

  [[nodiscard]] const std::string& screen() const { return screen_; }

 private:
  int terminal_ = -1;
  pid_t child_ = 0;
  std::string screen_;
  std::size_t awaited_ = 0;
};

inline std::string repeated(const std::string& text, int times) {
  std::string all;
  for (int time = 0; time < times; ++time) all += text;
  return all;
}

/// A scenario that every game wins. `more` goes before its goal.
inline std::string sure_win(const std::string& name, const std::string& more = "") {
  return "format = 1\nname = \"" + name + "\"\n" + more + "\n[[goal]]\nwho = 'team'\nexactly = 6\n";
}

/// One that every game loses.
inline std::string sure_loss(const std::string& name) {
  return "format = 1\nname = \"" + name + "\"\n[[goal]]\nwho = 'first'\nexactly = 7\n";
}

}  // namespace sambiki
