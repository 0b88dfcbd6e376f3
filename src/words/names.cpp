#include "words/names.hpp"

#include "notation/spelling.hpp"

namespace sambiki {

Text colour_name(Colour colour, int count) {
  return phrase(subkey("names:colour", keyword(colour)), {{"count", count}});
}

Text colour_choice(ColourSet colours) {
  std::vector<Text> names;
  for (const Colour colour : members(colours)) names.push_back(colour_name(colour));
  return one_of(names);
}

Text pose_name(Pose pose, int count) {
  return phrase(subkey("names:pose", keyword(pose)), {{"count", count}});
}

std::string_view stance(PoseSet poses) {
  return (poses & PoseSet{Pose::standing, Pose::upside_down}).empty() ? "lying" : "upright";
}

Text monkey_name(Colour colour, std::optional<Pose> pose) {
  if (!pose) return phrase("names:monkey", {{"colour", colour_name(colour)}});
  return phrase(
      "names:posed_monkey",
      {{"colour", colour_name(colour)}, {"pose", pose_name(*pose)}, {"context", stance({*pose})}});
}

Text place_name(Place place) { return phrase(subkey("names:place", keyword(place))); }

Text tricks_text(int number) { return phrase("names:tricks", {{"count", number}}); }

Text bananas_text(int number) { return phrase("names:bananas", {{"count", number}}); }

Text signal_text(Signal signal) { return phrase(subkey("names:signal", keyword(signal))); }

Text tell_text(Colour colour, int count) {
  return phrase(count == 0 ? "names:tell_none" : "names:tell",
                {{"count", count}, {"colour", colour_name(colour, count == 0 ? 1 : count)}});
}

Text move_text(const Move& move) {
  switch (move.kind) {
    case MoveKind::reroll: return phrase("names:move.reroll");
    case MoveKind::show: return phrase("names:move.show");
    case MoveKind::bid: return phrase("names:move.bid", {{"number", move.amount}});
    case MoveKind::say:
      if (move.signal == Signal::nothing) return phrase("names:move.say_nothing");
      return phrase("names:move.say", {{"signal", signal_text(move.signal)}});
    case MoveKind::pass: return phrase("names:move.pass", {{"colour", colour_name(move.colour)}});
    case MoveKind::take:
      if (!move.task) return phrase("names:move.take_nothing");
      return phrase("names:move.take", {{"number", *move.task + 1}});
    case MoveKind::tell:
      return phrase("names:move.tell", {{"colour", colour_name(move.colour, 2)}});
    case MoveKind::play: break;
  }
  const Text play = phrase(move.pose ? "names:move.play" : "names:move.play_blind",
                           {{"monkey", monkey_name(move.colour, move.pose)}});
  if (move.turn != Turn::none && move.pose) {
    const Pose pose = turned(*move.pose, move.turn).value_or(*move.pose);
    return phrase("names:move.turned", {{"play", play}, {"pose", pose_name(pose)}});
  }
  return move.banana ? phrase("names:move.as_trump", {{"play", play}}) : play;
}

}  // namespace sambiki
