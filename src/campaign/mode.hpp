#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string_view>

namespace sambiki {

/// The rulebook's ways to play. All that sets one apart is its row of `kWays`.
enum class Mode : std::uint8_t { single, sequence, marathon, quick, points };

/// What decides the next scenario.
enum class ScenarioPick : std::uint8_t {
  players,
  quick_game,
  run,  ///< The first that the group's run has not passed. Bananas carry over.
};

struct Way {
  std::string_view word;
  ScenarioPick pick;
  bool loss_restarts = false;
  bool scores = false;
  /// For bots: the chance of winning that a kept banana is worth.
  double banana_price = 0;
};

/// A kept banana only helps a later game, and one comes back anyway.
inline constexpr double kPriceWhenCarried = 0.02;
/// For points a banana costs one point of a win, and a win is worth four or five more than a loss.
/// At the usual chances of winning, it must then add about this much to pay for itself.
inline constexpr double kPriceWhenScored = 0.15;

/// In the order of `Mode`.
inline constexpr std::array kWays = {
    Way{"single", ScenarioPick::players},
    Way{.word = "sequence", .pick = ScenarioPick::run, .banana_price = kPriceWhenCarried},
    Way{.word = "marathon",
        .pick = ScenarioPick::run,
        .loss_restarts = true,
        .banana_price = kPriceWhenCarried},
    Way{"quick", ScenarioPick::quick_game},
    Way{.word = "points",
        .pick = ScenarioPick::run,
        .scores = true,
        .banana_price = kPriceWhenScored}};

inline constexpr auto kModes = [] {
  std::array<Mode, kWays.size()> modes{};
  for (std::size_t at = 0; at < modes.size(); ++at) modes.at(at) = static_cast<Mode>(at);
  return modes;
}();

constexpr const Way& way_of(Mode mode) { return kWays.at(static_cast<std::size_t>(mode)); }

constexpr std::string_view mode_word(Mode mode) { return way_of(mode).word; }

/// Whether one game leads to the next.
constexpr bool continues(Mode mode) { return way_of(mode).pick == ScenarioPick::run; }

constexpr bool picks_scenario(Mode mode) { return way_of(mode).pick == ScenarioPick::players; }

/// Lets `keyword(mode)` and `Field::word<Mode>()` spell them.
constexpr auto keywords(Mode /*type*/) {
  std::array<std::string_view, kWays.size()> words{};
  for (std::size_t at = 0; at < words.size(); ++at) words.at(at) = kWays.at(at).word;
  return words;
}

constexpr std::optional<Mode> mode_from_word(std::string_view word) {
  for (const Mode mode : kModes) {
    if (mode_word(mode) == word) return mode;
  }
  return std::nullopt;
}

}  // namespace sambiki
