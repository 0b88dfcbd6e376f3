#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "bots/bot.hpp"
#include "core/error.hpp"
#include "rules/scenario.hpp"

namespace sambiki {

/// The file at `path`, or standard input for "-". It stops one byte past `limit`, so that a reader
/// can refuse an endless file at once.
Result<std::string> read_input(const std::string& path, std::size_t limit);

/// What to call `path` in a message.
std::string input_name(const std::string& path);

/// The number that a SCENARIO argument is, if it is one. A file called "5" is "./5".
std::optional<int> campaign_number(const std::string& argument);

/// A SCENARIO argument: a campaign number, a path or "-".
Result<Scenario> load_scenario(const std::string& argument);

/// A bot's name, or a refusal with the nearest one.
Result<BotKind> parse_bot(std::string_view name);

/// "partner" for `count` of the same, or `count` names with commas between.
Result<std::vector<BotKind>> parse_bots(std::string_view names, std::size_t count);

}  // namespace sambiki
