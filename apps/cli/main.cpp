#include "cli/commands.hpp"
#include "system/terminal.hpp"

int main(int argc, char** argv) {
  using namespace sambiki;
  prepare_streams();
  return run_command_line(
      {
          serve_command(),
          play_command(),
          scenarios_command(),
          check_command(),
          replay_command(),
          bot_command(),
          simulate_command(),
          solve_command(),
          analyse_command(),
      },
      argc, argv);
}
