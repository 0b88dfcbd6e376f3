#pragma once

#include "core/text.hpp"
#include "rules/goal.hpp"

namespace sambiki {

/// A whole sentence: "Each player must win exactly 2 tricks."
Text goal_text(const Goal& goal);

/// The same without its subject or full stop, to put beside a name: "Win exactly 2 tricks".
Text goal_task(const Goal& goal);

}  // namespace sambiki
