#include "terminal/keyboard.hpp"

#include <chrono>
#include <csignal>

#include "system/terminal.hpp"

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

Keyboard::Keyboard() { set_raw_keys(true); }

Keyboard::~Keyboard() { set_raw_keys(false); }

// NOLINTNEXTLINE(*-to-static): keys come one by one only while a Keyboard lives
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
      set_raw_keys(false);
      if (byte == kInterrupt) std::raise(SIGINT);
      if (byte == kSuspend) suspend_process();
      set_raw_keys(true);
      return {Key::other};
    default: return {byte > ' ' ? Key::character : Key::other, byte};
  }
}

}  // namespace sambiki
