#pragma once

#include <chrono>
#include <cstdint>
#include <optional>

#include <termios.h>

namespace sambiki {

enum class Key : std::uint8_t { character, previous, next, enter, erase, end, other };

struct KeyPress {
  Key key = Key::other;
  char character = 0;
};

/// The next byte of standard input, unbuffered, so that lines and keys can be read by turns.
std::optional<char> read_byte();

/// Whether input came within `patience`.
bool wait_for_key(std::chrono::milliseconds patience);

/// While it lives, the terminal hands over each key at once and echoes none.
class Keyboard {
 public:
  Keyboard();
  Keyboard(const Keyboard&) = delete;
  Keyboard& operator=(const Keyboard&) = delete;
  ~Keyboard();

  /// Ctrl-C and Ctrl-Z do what they always do, and leave the terminal as it was found.
  [[nodiscard]] KeyPress read() const;

 private:
  termios usual_{};
  termios raw_{};
};

}  // namespace sambiki
