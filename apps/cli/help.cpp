#include "cli/help.hpp"

#include <cstddef>
#include <string_view>

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace sambiki {
namespace {

std::string help_row(std::string_view term, std::string_view meaning) {
  constexpr std::size_t kTermWidth = 24;
  if (term.size() < kTermWidth) return fmt::format("  {:{}}{}\n", term, kTermWidth, meaning);
  return fmt::format("  {}\n{}", term, help_row("", meaning));
}

std::string help_option_row() { return help_row("-h,--help", "Print this help message and exit"); }

std::string examples_text(const std::vector<std::string>& examples) {
  return fmt::format("Example{}:\n  {}\n", examples.size() == 1 ? "" : "s",
                     fmt::join(examples, "\n  "));
}

}  // namespace

std::string program_help(const std::vector<Command>& commands) {
  std::string rows;
  for (const Command& command : commands) rows += help_row(command.name, command.summary);
  return fmt::format(
      "Sambiki, an unofficial edition of the cooperative trick-taking game Sambiki Saru.\n"
      "Usage: sambiki [OPTIONS] [SUBCOMMAND]\n\nOptions:\n{}{}\nSubcommands:\n{}\n{}",
      help_option_row(), help_row("--version", "Print the version and exit"), rows,
      examples_text({"sambiki serve --open", "sambiki play", "sambiki check --help"}));
}

std::string command_help(const Command& command) {
  std::string usage = "sambiki " + command.name + " [OPTIONS]";
  std::string arguments;
  std::string options = help_option_row();
  for (const Parameter& parameter : command.parameters) {
    std::string term = parameter.name;
    if (!parameter.placeholder.empty()) term += " " + parameter.placeholder;
    if (parameter.required) term += " REQUIRED";
    if (parameter.name.starts_with("--")) {
      options += help_row(term, parameter.help);
    } else {
      arguments += help_row(term, parameter.help);
      usage += parameter.required ? " " + parameter.name : " [" + parameter.name + "]";
    }
  }
  if (!arguments.empty()) arguments = "Positionals:\n" + arguments + "\n";
  return fmt::format("{}\nUsage: {}\n\n{}Options:\n{}\n{}", command.summary, usage, arguments,
                     options, examples_text(command.examples));
}

}  // namespace sambiki
