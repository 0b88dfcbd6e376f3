#pragma once

#include "cli/command.hpp"

// Each is in the file of its name.

namespace sambiki {

Command analyse_command();
Command bot_command();
Command check_command();
Command daily_command();
Command invent_command();
Command play_command();
Command puzzles_command();
Command replay_command();
Command scenarios_command();
Command serve_command();
Command backup_command();
Command simulate_command();
Command solve_command();

}  // namespace sambiki
