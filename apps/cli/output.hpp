#pragma once

#include <string_view>

#include "core/error.hpp"

namespace sambiki {

/// The language of all that is printed for people: the locale's, until `--lang` sets it.
Language& spoken();

/// One line on standard output. Pass users' text through `terminal_safe` first.
void print_line(std::string_view line);
void print_line(const Text& line);

/// "sambiki: …" on standard error, as one safe line.
void print_problem(const Text& message);

/// Refuses if anything printed so far was lost, to a full disk say.
Result<void> flush_output();

}  // namespace sambiki
