#include "core/hand.hpp"

namespace sambiki {

std::vector<Monkey> Hand::monkeys() const {
  std::vector<Monkey> sorted;
  for (unsigned kind = 0; kind < kKindCount; ++kind) {
    const Monkey monkey = Monkey::of_kind(kind);
    sorted.insert(sorted.end(), count(monkey), monkey);
  }
  return sorted;
}

}  // namespace sambiki
