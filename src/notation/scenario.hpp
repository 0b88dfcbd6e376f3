#pragma once

#include <string>
#include <string_view>

#include "notation/json.hpp"
#include "notation/json_writer.hpp"
#include "rules/scenario.hpp"

namespace sambiki {

inline constexpr int kNewestScenarioFormat = 2;

/// The oldest format that has all its keys. Its records and views are in the same.
int format_of(const Scenario& scenario);

/// Reads a scenario file, in TOML or in the JSON that a record embeds, however it was saved.
/// An error's message starts with `file_name`, if there is one, and the line.
Result<Scenario> read_scenario(std::string_view bytes, std::string_view file_name = "");

/// The same reader and the same limits, for a scenario inside other JSON.
Result<Scenario> scenario_from_json(const Json& json);

/// As a record embeds it: canonical words, lists in order, and no key that is at its default but
/// a goal's `count`.
void write_scenario(JsonWriter& out, const Scenario& scenario);
Json scenario_to_json(const Scenario& scenario);

/// A file that reads back as the same scenario.
std::string scenario_to_toml(const Scenario& scenario);

/// With every language that it has, for keeping.
Json text_to_json(const Text& text);

}  // namespace sambiki
