#pragma once

#include <cstdint>

namespace sambiki {

enum class Key : std::uint8_t { character, previous, next, enter, erase, end, other };

struct KeyPress {
  Key key = Key::other;
  char character = 0;
};

/// While it lives, the terminal hands over each key at once and echoes none.
class Keyboard {
 public:
  Keyboard();
  Keyboard(const Keyboard&) = delete;
  Keyboard& operator=(const Keyboard&) = delete;
  ~Keyboard();

  /// Ctrl-C and Ctrl-Z do what they always do, and leave the terminal as it was found.
  [[nodiscard]] KeyPress read() const;
};

}  // namespace sambiki
