#include "notation/spelling.hpp"

namespace sambiki {

std::string monkey_code(Colour colour, std::optional<Pose> pose) {
  return {kColourLetters[index(colour)], pose ? static_cast<char>('1' + index(*pose)) : '?'};
}

std::vector<std::string> monkey_codes(const SeenHand& hand) {
  std::vector<std::string> codes;
  codes.reserve(hand.size());
  if (hand.sight() == Sight::all) {
    for (const Monkey monkey : hand.hand().monkeys()) codes.push_back(monkey_code(monkey));
  } else if (hand.sight() == Sight::colours) {
    for (const Colour colour : kColours) {
      codes.insert(codes.end(), hand.split().count(colour), monkey_code(colour, std::nullopt));
    }
  } else {
    codes.assign(hand.size(), "??");
  }
  return codes;
}

}  // namespace sambiki
