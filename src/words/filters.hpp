#pragma once

#include "core/text.hpp"
#include "rules/goal.hpp"

// A goal's filters as parts of its sentence.

namespace sambiki {

/// What follows "tricks": " with a brown monkey in rounds 1 to 3". Empty if nothing is filtered.
Text trick_filters(const Goal& goal);

/// "brown monkeys on their backs", or the same of just one.
Text filtered_monkeys(const Goal& goal, bool several);

/// " in the last round". Empty for all six.
Text round_filter(RoundSet rounds);

}  // namespace sambiki
