#pragma once

#include <chrono>
#include <cstdio>
#include <optional>
#include <string_view>

namespace sambiki {

/// Makes the standard streams carry UTF-8 and escape sequences unchanged. Call it first. On Windows
/// a console then shows only what is flushed, on standard error too.
void prepare_streams();

/// Whether the terminal's window was opened for this program, and closes when it ends.
bool window_closes_at_exit();

bool is_terminal(std::FILE* stream);

/// Makes the terminal standard input, in place of a pipe or a file. False if there is none.
bool read_from_terminal();

struct WindowSize {
  int rows = 24;
  int columns = 80;
};

WindowSize window_size();

/// The next byte of standard input, unbuffered, so that lines and keys can be read by turns.
std::optional<char> read_byte();

/// Whether a key came within `patience`.
bool wait_for_key(std::chrono::milliseconds patience);

/// Forgets what was typed at the terminal and not yet read.
void discard_typed_keys();

/// On, the terminal hands over each key at once, Ctrl-C too, and echoes none. Off, it is as it was.
void set_raw_keys(bool raw);

/// Until `release_interrupts`, Ctrl-C or a closed window only ends the input, so that there is time
/// to save.
void hold_interrupts();

/// Ends the program if it was interrupted meanwhile.
void release_interrupts();

/// Does what Ctrl-Z does in a shell, where there is such a thing.
void suspend_process();

/// Drops the text if standard error is a full pipe, rather than wait until it drains.
void write_to_stderr(std::string_view text);

}  // namespace sambiki
