#pragma once

#include <optional>
#include <string_view>

#include "rules/move.hpp"
#include "words/phrase.hpp"

// Everything here is in lower case, to go inside a sentence.

namespace sambiki {

/// "brown" and "on its side", as said of `count` monkeys.
Text colour_name(Colour colour, int count = 1);
/// "white or grey".
Text colour_choice(ColourSet colours);
Text pose_name(Pose pose, int count = 1);

/// The context of a message about these poses: English words "lying" ones apart.
std::string_view stance(PoseSet poses);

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

/// What a seat tells aloud: "I have 2 brown monkeys".
Text tell_text(Colour colour, int count);

/// A move as a thing to do: "play the brown monkey on its side as a trump".
Text move_text(const Move& move);

}  // namespace sambiki
