#include "words/options.hpp"

#include "notation/spelling.hpp"
#include "words/names.hpp"

namespace sambiki {

std::optional<OptionWords> option_words(const Move& move) {
  const std::string_view kind = rule_of(move.kind).keyword;
  switch (move.kind) {
    case MoveKind::play: break;
    case MoveKind::reroll:
    case MoveKind::show:
      return OptionWords{phrase(subkey("options:label", kind)), phrase("options:spend"),
                         phrase(subkey("options:question", kind))};
    case MoveKind::say: return OptionWords{phrase(subkey("options:say", keyword(move.signal)))};
    case MoveKind::bid: return OptionWords{numeral(move.amount), phrase("options:place_bid")};
    case MoveKind::pass:
      return OptionWords{phrase("options:label.pass", {{"colour", colour_name(move.colour)}})};
    case MoveKind::take: return OptionWords{capitalised(move_text(move))};
    case MoveKind::tell:
      return OptionWords{
          phrase("options:label.tell", {{"colour", colour_name(move.colour, 2)}}),
          phrase("options:tell"),
          phrase("options:question.tell", {{"colour", colour_name(move.colour, 2)}})};
  }
  return std::nullopt;
}

}  // namespace sambiki
