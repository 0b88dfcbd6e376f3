#pragma once

#include <optional>

#include "rules/move.hpp"
#include "words/phrase.hpp"

// Everything here is in lower case, to go inside a sentence.

namespace sambiki {

/// "brown", as said of one monkey; Portuguese has another form for several.
Text colour_name(Colour colour);
Text colour_name_plural(Colour colour);

/// "on its side", and "on their side".
Text pose_name(Pose pose);
Text pose_name_plural(Pose pose);

/// "brown monkey on its side", or "brown monkey" with no pose.
Text monkey_name(Colour colour, std::optional<Pose> pose);
inline Text monkey_name(Monkey monkey) { return monkey_name(monkey.colour, monkey.pose); }

/// "the first player".
Text place_name(Place place);

/// "2 tricks", and "2 bananas".
Text tricks_text(int number);
Text bananas_text(int number);

/// What a seat says aloud: "I want this trick".
Text signal_text(Signal signal);

/// A move as a thing to do: "play the brown monkey on its side as a trump".
Text move_text(const Move& move);

}  // namespace sambiki
