#pragma once

#include <string_view>
#include <vector>

#include "rules/scenario.hpp"

namespace sambiki {

struct RuleText {
  /// The scenario's own key or word for the rule, such as "trump" or "blind"; or "bid", "draft",
  /// "limit" for bananas that only house rules spend, and "house", whose text is its author's.
  std::string_view topic;
  Text text;
  Text pieces;  ///< How to do it with the physical pieces. Empty where the rule says enough.
};

/// What a scenario adds to the basic game, one rule at a time.
std::vector<RuleText> rule_texts(const Scenario& scenario);

}  // namespace sambiki
