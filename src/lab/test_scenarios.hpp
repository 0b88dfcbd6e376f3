#pragma once

#include <memory>
#include <string>

#include "notation/scenario.hpp"

namespace sambiki {

/// For tests: the scenario whose file goes on with `rest` after its format and name.
inline std::shared_ptr<const Scenario> scenario_with(const std::string& rest) {
  return std::make_shared<Scenario>(read_scenario("format = 1\nname = 'Test'\n" + rest).value());
}

inline constexpr const char* kTwoTricksEach = "goal = [{who = 'each', exactly = 2}]\n";

}  // namespace sambiki
