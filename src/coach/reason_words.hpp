#pragma once

#include <cstdint>
#include <initializer_list>

#include "coach/reason.hpp"
#include "core/text.hpp"
#include "rules/table.hpp"

namespace sambiki {

/// A hint speaks to the mover, and a review of every player by their place.
enum class Voice : std::uint8_t { to_mover, of_mover };

/// "12 points", for a change in a chance, whatever its sign.
Text gap_text(double change);

/// Sentences one after another. Empty ones are passed over.
Text in_sequence(std::initializer_list<Text> sentences);

/// What the move does, if the reason says.
Text deed_text(const Reason& reason);

/// One or two sentences, in which "it" is the reason's move.
Text reason_text(const Table& table, const Reason& reason, Voice voice);

}  // namespace sambiki
