#include "terminal/keyboard.hpp"

#include <cerrno>
#include <csignal>

#include <poll.h>
#include <unistd.h>

namespace sambiki {
namespace {

constexpr char kInterrupt = '\x03';
constexpr char kEndOfFile = '\x04';
constexpr char kSuspend = '\x1a';
constexpr char kEscape = '\x1b';
constexpr char kDelete = '\x7f';

/// What follows an escape: "[A" for the up arrow, say. The Esc key itself is followed by nothing.
Key read_sequence() {
  const auto next = [] {
    return wait_for_key(std::chrono::milliseconds(50)) ? read_byte().value_or('~') : '~';
  };
  if (const char opening = next(); opening != '[' && opening != 'O') return Key::other;
  char last = next();
  while (last >= '0' && last <= '?') last = next();
  if (last == 'A' || last == 'D' || last == 'Z') return Key::previous;
  return last == 'B' || last == 'C' ? Key::next : Key::other;
}

}  // namespace

std::optional<char> read_byte() {
  char byte = 0;
  ssize_t count = 0;
  while ((count = ::read(STDIN_FILENO, &byte, 1)) < 0 && errno == EINTR) continue;
  return count == 1 ? std::optional(byte) : std::nullopt;
}

bool wait_for_key(std::chrono::milliseconds patience) {
  pollfd input{.fd = STDIN_FILENO, .events = POLLIN};
  return poll(&input, 1, static_cast<int>(patience.count())) > 0;
}

Keyboard::Keyboard() {
  tcgetattr(STDIN_FILENO, &usual_);
  raw_ = usual_;
  raw_.c_lflag &= ~static_cast<tcflag_t>(ICANON | ECHO | ISIG);
  raw_.c_cc[VMIN] = 1;
  raw_.c_cc[VTIME] = 0;
  tcsetattr(STDIN_FILENO, TCSANOW, &raw_);
}

Keyboard::~Keyboard() { tcsetattr(STDIN_FILENO, TCSANOW, &usual_); }

KeyPress Keyboard::read() const {
  const char byte = read_byte().value_or(kEndOfFile);
  switch (byte) {
    // A Ctrl-D typed before the terminal was made raw arrives as a zero.
    case '\0':
    case kEndOfFile: return {Key::end};
    case '\r':
    case '\n': return {Key::enter};
    case '\t': return {Key::next};
    case '\b':
    case kDelete: return {Key::erase};
    case kEscape: return {read_sequence()};
    case kInterrupt:
    case kSuspend:
      tcsetattr(STDIN_FILENO, TCSANOW, &usual_);
      std::raise(byte == kInterrupt ? SIGINT : SIGTSTP);
      tcsetattr(STDIN_FILENO, TCSANOW, &raw_);
      return {Key::other};
    default: return {byte > ' ' ? Key::character : Key::other, byte};
  }
}

}  // namespace sambiki
