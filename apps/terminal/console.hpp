#pragma once

#include <cstddef>
#include <string>
#include <vector>

#include "core/error.hpp"
#include "terminal/style.hpp"

namespace sambiki {

struct Choice {
  Text label;
  /// A letter, for something aside from the question. Without one, choices are numbered from 1.
  Text key = {};
};

/// Standard input and output as a conversation. On a terminal it has colour, pauses, and menus that
/// the arrow keys move through. Under `NO_COLOR` or through a pipe it is plain lines.
class Console {
 public:
  explicit Console(Language language);

  [[nodiscard]] Language language() const { return language_; }
  /// Whether a person answers as the questions come, and not a pipe with its lines laid ready.
  [[nodiscard]] bool live() const;

  void say(const Text& line = {}) const;
  void say(const Lines& lines) const;
  /// A moment to read what was just said, if a person is watching.
  void pause() const;
  /// Drops what a person typed before they could see the next question. A pipe's lines stay.
  static void forget_typing();
  /// As long as they like, for what is about to scroll away.
  Result<void> wait_for_enter() const;

  /// The position of the choice made. Enter alone takes `preferred`. Lettered choices come last.
  /// Both refuse with `end_of_input`.
  Result<std::size_t> choose(const Text& question, const std::vector<Choice>& choices,
                             std::size_t preferred = 0) const;
  Result<std::string> ask(const Text& question) const;

 private:
  [[nodiscard]] std::string shown(const Text& text) const;
  [[nodiscard]] Result<std::string> read_line() const;

  Language language_;
  bool watched_;  ///< The output is a terminal.
  bool colour_;
};

/// What `LANGUAGE`, `LC_ALL`, `LC_MESSAGES` or `LANG` asks for first, or else English.
Language locale_language();

inline constexpr std::string_view kEndOfInput = "end_of_input";

}  // namespace sambiki
