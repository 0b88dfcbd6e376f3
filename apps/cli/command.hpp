#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "core/error.hpp"

namespace sambiki {

/// One argument, option or flag. `name` is "SCENARIO" for an argument and "--seed" for the others.
struct Parameter {
  std::string name;
  std::string placeholder;  ///< Such as "N". Empty for an argument or a flag.
  Text help;
  std::function<Result<void>(const std::string& typed)> take;
  bool required = false;

  [[nodiscard]] Parameter needed() && {
    required = true;
    return std::move(*this);
  }
};

/// A subcommand, described as plain data so that only one file pays for compiling the parser.
/// `run` owns whatever the parameters write to. What it refuses is printed for it.
struct Command {
  std::string name;
  Text summary;
  std::vector<std::string> examples;  ///< Whole command lines.
  std::vector<Parameter> parameters;
  std::function<Result<void>()> run;
};

Parameter argument(std::string name, std::string& value, Text help);
Parameter flag(std::string name, bool& value, Text help);

// The help of these ends with `value` as the default, unless it is empty or out of range.

Parameter text_option(std::string name, std::string placeholder, std::string& value, Text help);
Parameter number_option(std::string name, int& value, int least, int most, Text help);
Parameter number_option(std::string name, std::int64_t& value, std::int64_t least,
                        std::int64_t most, Text help);

// What several commands take, worded once.

Parameter scenario_argument(std::string& value);
Parameter json_flag(bool& value);
Parameter seed_option(std::optional<std::uint64_t>& value, Text help);
/// These two also set `value` to its default.
Parameter bananas_option(int& value);
Parameter threads_option(int& value);

/// Parses, runs the command named, and gives the exit status: 0, 1 for a refusal, 2 for misuse.
int run_command_line(const std::vector<Command>& commands, int argc, const char* const* argv);

}  // namespace sambiki
