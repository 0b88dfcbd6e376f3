#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string_view>

namespace sambiki {

/// The rulebook's ways to play.
enum class Mode : std::uint8_t {
  single,    ///< One chosen scenario.
  sequence,  ///< In order; a lost scenario is played again.
  marathon,  ///< In order; any loss starts the whole sequence over.
  quick,     ///< The campaign's quick game.
  points,    ///< In order, keeping score.
};

inline constexpr std::array<Mode, 5> kModes = {Mode::single, Mode::sequence, Mode::marathon,
                                               Mode::quick, Mode::points};

/// Whether one game leads to the next, with the bananas carried over.
constexpr bool continues(Mode mode) { return mode != Mode::single && mode != Mode::quick; }

/// Lets `keyword(mode)` and `Field::word<Mode>()` spell them.
constexpr std::array<std::string_view, kModes.size()> keywords(Mode /*type*/) {
  return {"single", "sequence", "marathon", "quick", "points"};
}

constexpr std::string_view mode_word(Mode mode) {
  return keywords(mode).at(static_cast<std::size_t>(mode));
}

constexpr std::optional<Mode> mode_from_word(std::string_view word) {
  for (const Mode mode : kModes) {
    if (mode_word(mode) == word) return mode;
  }
  return std::nullopt;
}

}  // namespace sambiki
