#pragma once

#include "core/text.hpp"
#include "rules/goal.hpp"

// A goal's filters, wrapped around a part of its sentence.

namespace sambiki {

/// "`tricks` with a brown monkey in rounds 1 to 3".
Text filtered_tricks(const Goal& goal, Text tricks);

/// "brown monkeys on their backs", as said of `count` of them.
Text filtered_monkeys(const Goal& goal, int count);

/// "`what` in the last round".
Text in_rounds(RoundSet rounds, const Text& what);

}  // namespace sambiki
