#pragma once

#include <vector>

#include "rules/scenario.hpp"

namespace sambiki {

struct Change {
  Text words;  ///< Whole sentences.
  Scenario scenario;
};

/// Valid scenarios that differ from this one by a rule, a banana, a goal or a goal's number.
std::vector<Change> small_changes(const Scenario& scenario);

}  // namespace sambiki
