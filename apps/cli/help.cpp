#include "cli/help.hpp"

#include <cstddef>
#include <string_view>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "cli/output.hpp"

namespace sambiki {
namespace {

std::string said(std::string_view key, Blanks blanks = {}) {
  return phrase(key, blanks).in(spoken());
}

std::string help_row(std::string_view term, std::string_view meaning) {
  constexpr std::size_t kTermWidth = 24;
  if (term.size() < kTermWidth) return fmt::format("  {:{}}{}\n", term, kTermWidth, meaning);
  return fmt::format("  {}\n{}", term, help_row("", meaning));
}

std::string help_option_row() { return help_row("-h,--help", said("commands:help.help")); }

std::string examples_text(const std::vector<std::string>& examples) {
  return fmt::format("{}\n  {}\n", said("commands:help.examples", {{"count", examples.size()}}),
                     fmt::join(examples, "\n  "));
}

}  // namespace

std::string program_help(const std::vector<Command>& commands) {
  std::string rows;
  for (const Command& command : commands)
    rows += help_row(command.name, command.summary.in(spoken()));
  return fmt::format(
      "{}\n{}\n\n{}\n{}{}\n{}\n{}\n{}", said("commands:about"), said("commands:help.program_usage"),
      said("commands:help.options"), help_option_row(),
      help_row("--version", said("commands:help.version")), said("commands:help.commands"), rows,
      examples_text({"sambiki serve --open", "sambiki play", "sambiki check --help"}));
}

std::string command_help(const Command& command) {
  std::string usage = said("commands:help.usage", {{"command", command.name}});
  std::string arguments;
  std::string options = help_option_row();
  for (const Parameter& parameter : command.parameters) {
    std::string term = parameter.name;
    if (!parameter.placeholder.empty()) term += " " + parameter.placeholder;
    if (parameter.required) term += " " + said("commands:help.required");
    if (parameter.name.starts_with("--")) {
      options += help_row(term, parameter.help.in(spoken()));
    } else {
      arguments += help_row(term, parameter.help.in(spoken()));
      usage += parameter.required ? " " + parameter.name : " [" + parameter.name + "]";
    }
  }
  if (!arguments.empty()) arguments = said("commands:help.arguments") + "\n" + arguments + "\n";
  return fmt::format("{}\n{}\n\n{}{}\n{}\n{}", command.summary.in(spoken()), usage, arguments,
                     said("commands:help.options"), options, examples_text(command.examples));
}

}  // namespace sambiki
