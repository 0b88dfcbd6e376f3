#include "cli/commands.hpp"

int main(int argc, char** argv) {
  using namespace sambiki;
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
