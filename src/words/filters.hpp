#pragma once

#include "core/text.hpp"
#include "rules/goal.hpp"

// A count's filters, wrapped around a part of its sentence.

namespace sambiki {

inline bool counts_kinds(const Measure& measure) {
  return measure.count == Count::colours || measure.count == Count::poses;
}

/// "`tricks` with a brown monkey in rounds 1 to 3 where grey is led".
Text filtered_tricks(const Measure& measure, Text tricks);

/// "brown monkeys on their backs", as said of `count` of them.
Text filtered_monkeys(const Measure& measure, int count);

/// "`what` in the last round".
Text in_rounds(RoundSet rounds, const Text& what);

/// "`tricks` where grey is led and the poses add up to 4 or less".
Text where_whole_trick(const Measure& measure, const Text& tricks);

/// What is counted, standing alone: "white monkeys collected", or "tricks led in the last round".
Text measure_text(const Measure& measure);

}  // namespace sambiki
