#pragma once

#include <fstream>
#include <iterator>
#include <memory>
#include <string>

#include "notation/scenario.hpp"
#include "rules/event.hpp"

namespace sambiki {

/// `rules` is a scenario file without its format and name.
inline Scenario scenario_with(const std::string& rules) {
  return read_scenario("format = 2\nname = 'Test'\n" + rules).value();
}

/// The same, as a `GameSetup` holds it.
inline std::shared_ptr<const Scenario> shared_scenario(const std::string& rules) {
  return std::make_shared<Scenario>(scenario_with(rules));
}

inline constexpr const char* kTwoTricksEach = "goal = [{who = 'each', exactly = 2}]\n";

/// One of bench/scenarios.
inline Scenario bench_scenario(const std::string& name) {
  std::ifstream file(SAMBIKI_SOURCE_DIR "/bench/scenarios/" + name + ".toml");
  return read_scenario(std::string(std::istreambuf_iterator<char>(file), {})).value();
}

/// Far past the budgets of the solver and the bots: every goal multiplies the positions.
inline Scenario vast_scenario() {
  std::string rules = "bananas.uses = ['trump', 'reroll']\n";
  for (const char* filter : {"colour = 'brown'", "colour = 'white'", "colour = 'grey'",
                             "pose = 'back'", "pose = 'side'", "pose = 'standing'"}) {
    rules +=
        "[[goal]]\nwho = 'each'\ncount = 'monkeys'\nat_most = 4\n" + std::string(filter) + "\n";
  }
  return scenario_with(rules);
}

}  // namespace sambiki
