#pragma once

#include <string_view>
#include <vector>

#include "rules/scenario.hpp"

namespace sambiki {

struct RuleText {
  /// The scenario's own key or word for the rule, such as "trump" or "blind"; or "bid".
  std::string_view topic;
  Text text;
};

/// What a scenario adds to the basic game, one rule at a time.
std::vector<RuleText> rule_texts(const Scenario& scenario);

}  // namespace sambiki
