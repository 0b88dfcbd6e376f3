#include "solver/symmetries.hpp"

#include <algorithm>

namespace sambiki {
namespace {

/// Whether renaming the colours changes neither what may be played nor what a trick means.
bool unnoticed(const Recolouring& names, const PlayRules& plays, const Alphabet& alphabet) {
  const auto renamed = [&](ColourSet colours) {
    ColourSet others;
    for (const Colour colour : kColours) {
      if (colours.contains(colour)) others.insert(names[colour]);
    }
    return others;
  };
  for (unsigned hand = 0; hand <= ColourSet::all().bits(); ++hand) {
    const ColourSet held = ColourSet::from_bits(hand);
    if (renamed(plays.playable(held, {})) != plays.playable(renamed(held), {})) return false;
    for (const Colour led : kColours) {
      if (renamed(plays.playable(held, led)) != plays.playable(renamed(held), names[led]) ||
          renamed(plays.trumpable(held, led)) != plays.trumpable(renamed(held), names[led])) {
        return false;
      }
    }
  }
  for (int id = 0; id < Outline::kCount; ++id) {
    Outline other = Outline::of_id(id);
    for (Colour& colour : other.colours) colour = names[colour];
    const auto before = alphabet.spellings(Outline::of_id(id));
    const auto after = alphabet.spellings(other);
    if (!std::equal(before.begin(), before.end(), after.begin(), after.end())) return false;
  }
  return true;
}

}  // namespace

std::vector<Recolouring> symmetries_of(const PlayRules& plays, const Alphabets& alphabets) {
  std::vector<Recolouring> found;
  Recolouring names{kColours};
  for (bool more = true; more; more = std::next_permutation(names.begin(), names.end())) {
    const auto alike = [&](const auto& alphabet) { return unnoticed(names, plays, *alphabet); };
    if (std::all_of(alphabets.begin(), alphabets.end(), alike)) found.push_back(names);
  }
  return found;
}

}  // namespace sambiki
