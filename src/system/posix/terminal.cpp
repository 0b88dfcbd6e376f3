#include "system/terminal.hpp"

#include <cerrno>
#include <csignal>
#include <initializer_list>

#include <poll.h>
#include <sys/ioctl.h>
#include <termios.h>
#include <unistd.h>

namespace sambiki {
namespace {

volatile std::sig_atomic_t held_signal = 0;  // NOLINT(*-non-const-global-variables)

void on_interrupts(void (*handler)(int)) {
  for (const int signal : {SIGINT, SIGHUP, SIGTERM}) {
    // Without SA_RESTART, so that a read that is waiting returns.
    struct sigaction action {};
    sigaction(signal, nullptr, &action);
    if (action.sa_handler == SIG_IGN) continue;
    action.sa_handler = handler;
    sigaction(signal, &action, nullptr);
  }
}

}  // namespace

void prepare_streams() {}

bool window_closes_at_exit() { return false; }

bool is_terminal(std::FILE* stream) { return isatty(fileno(stream)) != 0; }

bool read_from_terminal() { return std::freopen("/dev/tty", "r", stdin) != nullptr; }

WindowSize window_size() {
  winsize size{};
  // NOLINTNEXTLINE(*-vararg)
  if (ioctl(STDOUT_FILENO, TIOCGWINSZ, &size) != 0 || size.ws_col == 0) return {};
  return {size.ws_row, size.ws_col};
}

std::optional<char> read_byte() {
  char byte = 0;
  ssize_t count = 0;
  while (held_signal == 0 && (count = ::read(STDIN_FILENO, &byte, 1)) < 0 && errno == EINTR)
    continue;
  return count == 1 ? std::optional(byte) : std::nullopt;
}

bool wait_for_key(std::chrono::milliseconds patience) {
  pollfd input{.fd = STDIN_FILENO, .events = POLLIN};
  return poll(&input, 1, static_cast<int>(patience.count())) > 0;
}

void discard_typed_keys() { tcflush(STDIN_FILENO, TCIFLUSH); }

void set_raw_keys(bool raw) {
  static const termios kUsual = [] {
    termios found{};
    tcgetattr(STDIN_FILENO, &found);
    return found;
  }();
  termios mode = kUsual;
  if (raw) {
    mode.c_lflag &= ~static_cast<tcflag_t>(ICANON | ECHO | ISIG);
    mode.c_cc[VMIN] = 1;
    mode.c_cc[VTIME] = 0;
  }
  tcsetattr(STDIN_FILENO, TCSANOW, &mode);
}

void hold_interrupts() {
  on_interrupts([](int signal) { held_signal = signal; });
}

void release_interrupts() {
  on_interrupts(SIG_DFL);
  std::fflush(stdout);
  if (held_signal != 0) std::raise(held_signal);
}

void suspend_process() { std::raise(SIGTSTP); }

void write_to_stderr(std::string_view text) {
  pollfd output{.fd = STDERR_FILENO, .events = POLLOUT};
  if (poll(&output, 1, 0) == 1) std::fwrite(text.data(), 1, text.size(), stderr);
}

}  // namespace sambiki
