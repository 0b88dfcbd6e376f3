#include "words/names.hpp"

namespace sambiki {

Text colour_name(Colour colour) {
  switch (colour) {
    case Colour::brown: return {"brown", "marrom"};
    case Colour::white: return {"white", "branco"};
    case Colour::grey: break;
  }
  return {"grey", "cinza"};
}

Text colour_name_plural(Colour colour) {
  switch (colour) {
    case Colour::brown: return {"brown", "marrons"};
    case Colour::white: return {"white", "brancos"};
    case Colour::grey: break;
  }
  return {"grey", "cinzas"};
}

Text pose_name(Pose pose) {
  switch (pose) {
    case Pose::back: return {"on its back", "de costas"};
    case Pose::standing: return {"standing", "em pé"};
    case Pose::side: return {"on its side", "de lado"};
    case Pose::upside_down: break;
  }
  return {"upside-down", "de ponta-cabeça"};
}

Text pose_name_plural(Pose pose) {
  Text name = pose_name(pose);
  if (pose == Pose::back) name.en = "on their backs";
  if (pose == Pose::side) name.en = "on their sides";
  return name;
}

Text monkey_name(Colour colour, std::optional<Pose> pose) {
  if (!pose) return fill({"{0} monkey", "macaco {0}"}, {colour_name(colour)});
  const bool lies = pose == Pose::back || pose == Pose::side;
  return fill({lies ? "{0} monkey {1}" : "{1} {0} monkey", "macaco {0} {1}"},
              {colour_name(colour), pose_name(*pose)});
}

Text place_name(Place place) {
  switch (place) {
    case Place::first: return {"the first player", "o primeiro jogador"};
    case Place::second: return {"the second player", "o segundo jogador"};
    case Place::third: break;
  }
  return {"the third player", "o terceiro jogador"};
}

Text tricks_text(int number) { return so_many(number, {"trick", "vaza"}, {"tricks", "vazas"}); }

Text bananas_text(int number) { return so_many(number, verbatim("banana"), verbatim("bananas")); }

Text signal_text(Signal signal) {
  switch (signal) {
    case Signal::want: return {"I want this trick", "Quero esta vaza"};
    case Signal::avoid: return {"I don't want this trick", "Não quero esta vaza"};
    case Signal::nothing: break;
  }
  return {"nothing", "nada"};
}

Text move_text(const Move& move) {
  switch (move.kind) {
    case MoveKind::reroll: return {"roll the hand again", "rolar a mão de novo"};
    case MoveKind::show: return {"show the hand", "mostrar a mão"};
    case MoveKind::bid: return fill({"bid {0}", "apostar {0}"}, {numeral(move.amount)});
    case MoveKind::say:
      if (move.signal == Signal::nothing) return {"say nothing", "não dizer nada"};
      return fill({"say “{0}”", "dizer “{0}”"}, {signal_text(move.signal)});
    case MoveKind::play: break;
  }
  const Text play =
      fill(move.pose ? Text{"play the {0}", "jogar o {0}"} : Text{"play a {0}", "jogar um {0}"},
           {monkey_name(move.colour, move.pose)});
  return move.banana ? play + Text{" as a trump", " como trunfo"} : play;
}

}  // namespace sambiki
