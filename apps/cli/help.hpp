#pragma once

#include <string>
#include <vector>

#include "cli/command.hpp"

namespace sambiki {

// The manual page is made from these. CLI11's own layout changes from one release to the next, and
// the later ones break an example across lines.

std::string program_help(const std::vector<Command>& commands);
std::string command_help(const Command& command);

}  // namespace sambiki
