#include "terminal/console.hpp"

#include <algorithm>
#include <chrono>
#include <cstdio>

#include "core/try.hpp"
#include "notation/text.hpp"
#include "system/process.hpp"
#include "system/terminal.hpp"
#include "terminal/keyboard.hpp"
#include "terminal/menu.hpp"

namespace sambiki {
namespace {

constexpr int kWidestText = 100;
constexpr std::size_t kLongestAnswer = 4096;
constexpr std::chrono::milliseconds kPause{350};

void put(std::string_view text) { std::fwrite(text.data(), 1, text.size(), stdout); }

/// Lets the keys move through `menu` in place, then wipes it. Nothing at the end of input.
std::optional<std::size_t> pick_with_keys(ChoiceList& menu) {
  const Keyboard keyboard;
  while (true) {
    const std::vector<std::string> rows = menu.rows(true);
    std::string drawn = "\x1b[?7l";  // a row that wrapped would throw the count of rows
    for (const std::string& row : rows) drawn += row + "\n";
    put(drawn + "\x1b[?7h");
    std::fflush(stdout);
    const KeyPress press = keyboard.read();
    put("\x1b[" + std::to_string(rows.size()) + "A\r\x1b[J");
    if (press.key == Key::end) return std::nullopt;
    if (const auto picked = menu.press(press)) return picked;
  }
}

}  // namespace

Console::Console(Language language)
    : language_(language),
      watched_(is_terminal(stdout)),
      colour_(watched_ && environment("NO_COLOR").empty() && environment("TERM") != "dumb") {}

bool Console::live() const { return watched_ && is_terminal(stdin); }

std::string Console::shown(const Text& text) const {
  return colour_ ? text.in(language_) : without_paint(text.in(language_));
}

void Console::say(const Text& line) const {
  if (!watched_) return put(shown(line) + "\n");
  const int width = std::min(window_size().columns, kWidestText);
  for (const std::string& row : wrapped(shown(line), width)) put(row + "\n");
}

void Console::say(const Lines& lines) const {
  for (const Text& line : lines) say(line);
}

void Console::pause() const {
  std::fflush(stdout);
  if (live()) wait_for_key(kPause);
}

void Console::forget_typing() {
  if (is_terminal(stdin)) discard_typed_keys();
}

Result<void> Console::wait_for_enter() const {
  if (!live()) return {};
  SAMBIKI_TRY(ask(phrase("terminal:press_enter")));
  return {};
}

Result<std::string> Console::read_line() const {
  put(shown(paint(Style::accent, verbatim("> "))));
  std::fflush(stdout);
  std::string line;
  std::optional<char> c = read_byte();
  for (; c && *c != '\n'; c = read_byte()) {
    if (line.size() == kLongestAnswer) return fail("too_large.line");
    line += *c;
  }
  if (!c && line.empty()) {
    put("\n");
    return fail("end_of_input");
  }
  line = decode_text(line).value_or("");
  line.erase(0, line.find_first_not_of(" \t\n"));
  line.erase(line.find_last_not_of(" \t\n") + 1);
  // A terminal has echoed it already; a transcript of a pipe would lack it.
  if (!live()) put(terminal_safe(line) + "\n");
  return line;
}

Result<std::string> Console::ask(const Text& question) const {
  say(paint(Style::bold, question));
  return read_line();
}

Result<std::size_t> Console::choose(const Text& question, const std::vector<Choice>& choices,
                                    std::size_t preferred) const {
  say(paint(Style::bold, question));
  ChoiceList menu(choices, language_, preferred);
  if (colour_ && is_terminal(stdin) && std::ssize(menu.rows(true)) < window_size().rows) {
    const std::optional<std::size_t> picked = pick_with_keys(menu);
    if (!picked) return fail("end_of_input");
    say(paint(Style::accent, verbatim("> ")) + choices[*picked].label);
    return *picked;
  }
  for (const std::string& row : menu.rows(false)) say(verbatim(row));
  while (true) {
    const Result<std::string> line = read_line();
    SAMBIKI_TRY(line);
    if (line->empty()) return preferred;
    if (const auto picked = menu.find(*line)) return *picked;
    say(phrase("terminal:not_a_choice", {{"typed", excerpt(*line)}}));
  }
}

Language locale_language() { return find_language(user_locale()).value_or(Language::english); }

}  // namespace sambiki
