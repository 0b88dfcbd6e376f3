#include <cstdio>
#include <exception>
#include <string_view>

#include <CLI/CLI.hpp>

#include "cli/command.hpp"
#include "cli/help.hpp"
#include "cli/output.hpp"
#include "notation/keywords.hpp"
#include "notation/text.hpp"

namespace sambiki {
namespace {

constexpr int kRefused = 1;
constexpr int kMisused = 2;

void declare(CLI::App& app, const Parameter& parameter) {
  const auto take = [&parameter](const std::string& typed) {
    if (const Result<void> taken = parameter.take(typed); !taken) {
      throw CLI::ValidationError(
          phrase("commands:bad_value", {{"name", parameter.name}, {"fault", taken.error().text}})
              .in(spoken()));
    }
  };
  if (parameter.name.starts_with("--") && parameter.placeholder.empty()) {
    app.add_flag_callback(parameter.name, [take] { take(""); });
    return;
  }
  app.add_option_function<std::string>(parameter.name, take)
      ->type_name(parameter.placeholder)
      ->required(parameter.required);
}

/// The parser's own complaints, which start with the parameter's name, in our words.
Text complaint(const CLI::ParseError& fault) {
  const std::string_view what = fault.what();
  const std::string_view name = what.substr(0, what.find_first_of(": "));
  if (fault.get_name() == "RequiredError") return phrase("commands:required", {{"name", name}});
  if (what.ends_with(" missing")) return phrase("commands:needs_value", {{"name", name}});
  if (what.find(": At Most") != std::string_view::npos)
    return phrase("commands:repeated", {{"name", name}});
  return verbatim(what);
}

int misuse(const Text& fault, const std::string& command) {
  const std::string help = command.empty() ? "sambiki --help" : "sambiki " + command + " --help";
  print_problem(phrase("commands:misuse", {{"fault", fault}, {"help", help}}));
  return kMisused;
}

Text unknown(std::string_view key, std::string_view typed,
             const std::vector<std::string_view>& names) {
  return phrase(key, {{"typed", excerpt(typed)}, {"nearest", nearest_word(typed, names)}});
}

Text unexpected_word(const Command& command, const std::string& typed) {
  if (!typed.starts_with("-")) return phrase("commands:unexpected", {{"typed", excerpt(typed)}});
  std::vector<std::string_view> names = {"--help"};
  for (const Parameter& parameter : command.parameters) {
    if (parameter.name.starts_with("--")) names.push_back(parameter.name);
  }
  return unknown("commands:unknown_option", typed, names);
}

int execute(const Command& command) {
  try {
    const Result<void> done = command.run().and_then(flush_output);
    if (done) return 0;
    print_problem(done.error().text);
  } catch (const std::exception& fault) {
    print_problem(verbatim(fault.what()));
  }
  return kRefused;
}

}  // namespace

int run_command_line(const std::vector<Command>& commands, int argc, const char* const* argv) {
  CLI::App app("", "sambiki");
  app.set_version_flag("--version", "sambiki " SAMBIKI_VERSION);
  app.require_subcommand(0, 1)->allow_extras();
  app.formatter_fn([&](auto&&...) { return program_help(commands); });
  std::vector<std::string_view> names;
  for (const Command& command : commands) {
    CLI::App* sub = app.add_subcommand(command.name);
    sub->formatter_fn([&](auto&&...) { return command_help(command); });
    for (const Parameter& parameter : command.parameters) declare(*sub, parameter);
    names.push_back(command.name);
  }

  try {
    app.parse(argc, argv);
  } catch (const CLI::Success& request) {
    return app.exit(request);
  } catch (const CLI::ParseError& fault) {
    const std::vector<CLI::App*> chosen = app.get_subcommands();
    return misuse(complaint(fault), chosen.empty() ? "" : chosen.front()->get_name());
  }

  std::vector<std::string> extras = app.remaining(true);
  std::erase(extras, "--");
  for (const Command& command : commands) {
    if (!app.got_subcommand(command.name)) continue;
    if (extras.empty()) return execute(command);
    return misuse(unexpected_word(command, extras.front()), command.name);
  }
  if (!extras.empty())
    return misuse(unknown("commands:unknown_command", extras.front(), names), "");
  std::fputs(app.help().c_str(), stderr);
  return kMisused;
}

}  // namespace sambiki
