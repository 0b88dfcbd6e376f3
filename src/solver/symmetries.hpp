#pragma once

#include <vector>

#include "solver/automaton.hpp"

namespace sambiki {

/// A renaming of the colours.
using Recolouring = ByColour<Colour>;

/// The renamings that change neither what may be played nor any letter, with the identity first.
std::vector<Recolouring> symmetries_of(const PlayRules& plays, const Alphabets& alphabets);

}  // namespace sambiki
