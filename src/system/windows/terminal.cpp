#include "system/terminal.hpp"

#include <array>
#include <csignal>
#include <cstdlib>
#include <deque>

#include <fcntl.h>
#include <io.h>
#include <windows.h>

namespace sambiki {
namespace {

HANDLE handle_of(std::FILE* stream) {
  return reinterpret_cast<HANDLE>(_get_osfhandle(_fileno(stream)));
}

std::optional<DWORD> console_mode(std::FILE* stream) {
  DWORD mode = 0;
  return GetConsoleMode(handle_of(stream), &mode) != 0 ? std::optional(mode) : std::nullopt;
}

volatile std::sig_atomic_t held_signal = 0;  // NOLINT(*-non-const-global-variables)

/// What the console has handed over, as UTF-8, and nobody has read yet.
std::deque<char>& typed() {
  static std::deque<char> bytes;
  return bytes;
}

/// A console gives accents only as UTF-16, whatever its code page.
void read_console() {
  constexpr int kUnits = 1024;
  std::array<wchar_t, kUnits> wide{};
  std::array<char, 3 * kUnits> narrow{};
  DWORD count = 0;
  std::fflush(nullptr);
  if (ReadConsoleW(handle_of(stdin), wide.data(), kUnits, &count, nullptr) == 0) return;
  const int size = WideCharToMultiByte(CP_UTF8, 0, wide.data(), static_cast<int>(count),
                                       narrow.data(), 3 * kUnits, nullptr, nullptr);
  typed().assign(narrow.begin(), narrow.begin() + size);
}

}  // namespace

void prepare_streams() {
  for (std::FILE* stream : {stdin, stdout, stderr}) _setmode(_fileno(stream), _O_BINARY);
  for (std::FILE* stream : {stdout, stderr}) {
    if (const auto mode = console_mode(stream)) {
      SetConsoleMode(handle_of(stream), *mode | ENABLE_VIRTUAL_TERMINAL_PROCESSING);
      // Unbuffered, a console may be handed a letter's bytes one by one, and show none of them.
      constexpr std::size_t kBufferBytes = 32768;
      std::setvbuf(stream, nullptr, _IOFBF, kBufferBytes);
    }
  }
  // The console outlives us, and the next program may expect its old code page.
  static const UINT kUsualPage = GetConsoleOutputCP();
  SetConsoleOutputCP(CP_UTF8);
  std::atexit([] {
    std::fflush(nullptr);
    SetConsoleOutputCP(kUsualPage);
  });
}

bool window_closes_at_exit() {
  DWORD process = 0;
  return is_terminal(stdin) && GetConsoleProcessList(&process, 1) == 1;
}

bool is_terminal(std::FILE* stream) { return console_mode(stream).has_value(); }

// Changing a console's mode takes the right to write.
bool read_from_terminal() { return std::freopen("CONIN$", "r+b", stdin) != nullptr; }

WindowSize window_size() {
  CONSOLE_SCREEN_BUFFER_INFO screen{};
  if (GetConsoleScreenBufferInfo(handle_of(stdout), &screen) == 0) return {};
  const SMALL_RECT& window = screen.srWindow;
  return {window.Bottom - window.Top + 1, window.Right - window.Left + 1};
}

std::optional<char> read_byte() {
  char byte = 0;
  if (held_signal != 0) return std::nullopt;
  if (!is_terminal(stdin)) {
    return _read(_fileno(stdin), &byte, 1) == 1 ? std::optional(byte) : std::nullopt;
  }
  if (typed().empty()) read_console();
  if (typed().empty()) return std::nullopt;
  byte = typed().front();
  typed().pop_front();
  constexpr char kControlZ = '\x1a';  // the end of input, here
  return byte != kControlZ ? std::optional(byte) : std::nullopt;
}

bool wait_for_key(std::chrono::milliseconds patience) {
  std::fflush(nullptr);
  const HANDLE input = handle_of(stdin);
  const auto end = std::chrono::steady_clock::now() + patience;
  while (typed().empty()) {
    const auto left = (end - std::chrono::steady_clock::now()) / std::chrono::milliseconds(1);
    if (WaitForSingleObject(input, left > 0 ? static_cast<DWORD>(left) : 0) != WAIT_OBJECT_0) break;
    // A key's release, or a change of focus, wakes us too.
    INPUT_RECORD event{};
    DWORD count = 0;
    if (PeekConsoleInputW(input, &event, 1, &count) == 0) break;
    const KEY_EVENT_RECORD& key = event.Event.KeyEvent;
    if (event.EventType == KEY_EVENT && key.bKeyDown != 0 && key.uChar.UnicodeChar != 0)
      return true;
    ReadConsoleInputW(input, &event, 1, &count);
  }
  return !typed().empty();
}

void discard_typed_keys() {
  typed().clear();
  FlushConsoleInputBuffer(handle_of(stdin));
}

void set_raw_keys(bool raw) {
  static const DWORD kUsual = console_mode(stdin).value_or(0);
  constexpr DWORD kCooking = ENABLE_LINE_INPUT | ENABLE_ECHO_INPUT | ENABLE_PROCESSED_INPUT;
  SetConsoleMode(handle_of(stdin),
                 raw ? (kUsual & ~kCooking) | ENABLE_VIRTUAL_TERMINAL_INPUT : kUsual);
}

void hold_interrupts() {
  std::signal(SIGINT, [](int signal) { held_signal = signal; });
}

void release_interrupts() {
  std::signal(SIGINT, SIG_DFL);
  std::fflush(stdout);
  if (held_signal != 0) std::raise(held_signal);
}

void suspend_process() {}

// Selecting text in a console blocks whoever writes to it, and would stop every game. So a window
// that a double click opened gets no log.
void write_to_stderr(std::string_view text) {
  if (window_closes_at_exit() && is_terminal(stderr)) return;
  std::fwrite(text.data(), 1, text.size(), stderr);
  std::fflush(stderr);
}

}  // namespace sambiki
