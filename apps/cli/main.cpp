#include <array>
#include <vector>

#include "cli/commands.hpp"
#include "cli/output.hpp"
#include "system/process.hpp"
#include "system/terminal.hpp"

int main(int argc, char** argv) {
  using namespace sambiki;
  prepare_streams();
  const std::vector<Command> commands = {serve_command(),     backup_command(), play_command(),
                                         scenarios_command(), daily_command(),  puzzles_command(),
                                         check_command(),     replay_command(), bot_command(),
                                         simulate_command(),  solve_command(),  analyse_command(),
                                         invent_command()};
  if (argc != 1 || this_system() == System::gnu_linux)
    return run_command_line(commands, argc, argv);

  // A double click.
  constexpr std::array kServeAndOpen{"sambiki", "serve", "--open"};
  const int status = run_command_line(commands, kServeAndOpen.size(), kServeAndOpen.data());
  if (status != 0 && window_closes_at_exit()) {
    print_problem(phrase("commands:close_window"));
    read_byte();
  }
  return status;
}
