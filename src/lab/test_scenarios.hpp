#pragma once

#include <memory>
#include <string>

#include "testing/scenarios.hpp"

namespace sambiki {

/// For tests: `scenario_with`, as a `GameSetup` holds it.
inline std::shared_ptr<const Scenario> shared_scenario(const std::string& rules) {
  return std::make_shared<Scenario>(scenario_with(rules));
}

inline constexpr const char* kTwoTricksEach = "goal = [{who = 'each', exactly = 2}]\n";

}  // namespace sambiki
