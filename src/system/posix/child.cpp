#include "system/child.hpp"

#include <algorithm>
#include <array>
#include <cerrno>
#include <csignal>
#include <mutex>
#include <thread>
#include <utility>

#include <fcntl.h>
#include <poll.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include "system/process.hpp"

// NOLINTNEXTLINE(*-redundant-declaration,*-non-const-global-variables): no header of macOS has it
extern char** environ;

namespace sambiki {
namespace {

bool ready_in_time(int file, short event, std::chrono::steady_clock::time_point deadline) {
  for (;;) {
    const auto left =
        std::chrono::ceil<std::chrono::milliseconds>(deadline - std::chrono::steady_clock::now());
    pollfd wanted{file, event, 0};
    const int ready = poll(&wanted, 1, std::max(0, static_cast<int>(left.count())));
    if (ready >= 0 || errno != EINTR) return ready > 0;
  }
}

}  // namespace

struct Child::Handles {
  pid_t process;
  int input;
  int output;
};

Child::Child(std::unique_ptr<Handles> handles) : handles_(std::move(handles)) {}

std::unique_ptr<Child> Child::start(const std::vector<std::string>& words) {
  // macOS cannot make a pipe and hide it from children in one call.
  static std::mutex one_at_a_time;
  const std::lock_guard lock(one_at_a_time);
  survive_failed_writes();
  std::array<int, 2> to{-1, -1};
  std::array<int, 2> from{-1, -1};
  int fault = pipe(to.data()) == 0 && pipe(from.data()) == 0 ? 0 : errno;
  // NOLINTBEGIN(*-vararg)
  for (const int end : {to[0], to[1], from[0], from[1]}) fcntl(end, F_SETFD, FD_CLOEXEC);
  fcntl(to[1], F_SETFL, O_NONBLOCK);
  // NOLINTEND(*-vararg)

  std::vector<std::string> copies = words;
  std::vector<char*> arguments(copies.size() + 1);
  for (std::size_t at = 0; at < copies.size(); ++at) arguments[at] = copies[at].data();
  posix_spawn_file_actions_t streams{};
  posix_spawn_file_actions_init(&streams);
  posix_spawn_file_actions_adddup2(&streams, to[0], STDIN_FILENO);
  posix_spawn_file_actions_adddup2(&streams, from[1], STDOUT_FILENO);
  pid_t process = 0;
  if (fault == 0) {
    fault = posix_spawnp(&process, arguments[0], &streams, nullptr, arguments.data(), environ);
  }
  posix_spawn_file_actions_destroy(&streams);
  close(to[0]);
  close(from[1]);
  if (fault == 0) {
    return std::unique_ptr<Child>(
        new Child(std::make_unique<Handles>(Handles{process, to[1], from[0]})));
  }
  close(to[1]);
  close(from[0]);
  errno = fault;
  return nullptr;
}

Child::~Child() {
  close(handles_->input);
  const Deadline deadline = std::chrono::steady_clock::now() + kGrace;
  while (waitpid(handles_->process, nullptr, WNOHANG) == 0) {
    if (!sound_ || std::chrono::steady_clock::now() > deadline) kill(handles_->process, SIGKILL);
    std::this_thread::sleep_for(std::chrono::milliseconds(1));
  }
  close(handles_->output);
}

Child::Fault Child::send(std::string_view bytes, Deadline deadline) {
  while (!bytes.empty()) {
    if (!ready_in_time(handles_->input, POLLOUT, deadline)) return Fault::stalled;
    const ssize_t count = write(handles_->input, bytes.data(), bytes.size());
    if (count < 0 && errno != EAGAIN && errno != EINTR) return Fault::ended;
    if (count > 0) bytes.remove_prefix(count);
  }
  return Fault::none;
}

Child::Fault Child::receive(std::string& bytes, Deadline deadline) {
  if (!ready_in_time(handles_->output, POLLIN, deadline)) return Fault::stalled;
  std::array<char, kLongestLine> block{};
  const ssize_t count = read(handles_->output, block.data(), block.size());
  if (count <= 0) return Fault::ended;
  bytes.append(block.data(), count);
  return Fault::none;
}

}  // namespace sambiki
