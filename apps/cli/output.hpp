#pragma once

#include <string_view>

#include "core/error.hpp"

namespace sambiki {

/// One line on standard output. Pass users' text through `terminal_safe` first.
void print_line(std::string_view line = "");

/// "sambiki: …" on standard error, as one safe line.
void print_problem(std::string_view message);

/// Refuses if anything printed so far was lost, to a full disk say.
Result<void> flush_output();

}  // namespace sambiki
