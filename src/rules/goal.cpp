#include "rules/goal.hpp"

#include <algorithm>
#include <array>
#include <cstddef>

namespace sambiki {

bool Measure::admits(const Trick& trick) const {
  int sum = 0;
  for (const Play play : trick.plays) sum += index(play.monkey.pose) + 1;
  if (!led.contains(trick.led()) || !(sums.empty() || sums.contains(sum))) return false;
  std::array turns{0, 1, 2};
  for (bool more = true; more; more = std::next_permutation(turns.begin(), turns.end())) {
    std::size_t found = 0;
    while (found < holds.size() && holds[found].matches(trick.plays[turns[found]])) ++found;
    if (found == holds.size()) return true;
  }
  return false;
}

Goal Goal::for_place(Place place) const {
  Goal goal = *this;
  if (any_of.empty()) goal.who = static_cast<Who>(place);
  for (Goal& alternative : goal.any_of) alternative.who = static_cast<Who>(place);
  return goal;
}

}  // namespace sambiki
