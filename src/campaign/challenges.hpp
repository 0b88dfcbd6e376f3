#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <string_view>

#include "campaign/calendar.hpp"
#include "rules/scenario.hpp"

// What a group keeps of its play outside any campaign. Each part has a bounded size.

namespace sambiki {

/// A game of one has this word in place of a campaign's id.
enum class Challenge : std::uint8_t { daily, tower, mission };

constexpr auto keywords(Challenge /*type*/) {
  return std::to_array<std::string_view>({"daily", "tower", "mission"});
}

inline constexpr std::size_t kMostDaysBegun = 16;
inline constexpr std::size_t kMostPuzzlesSolved = 2000;

/// Kept whole from its invention until it is won, since the inventor changes with the bots.
struct KeptMission {
  Scenario scenario;
  int percent = 0;   ///< Of games that three `partner`s won,
  int bananas = 0;   ///< with this pool.
  Text caveat = {};  ///< Why it is not as hard or easy as was asked, if so.

  bool operator==(const KeptMission&) const = default;
};

/// One invented mission after another: up the tower, or at a difficulty that the players pick.
struct MissionRun {
  int won = 0;
  int best = 0;  ///< The most won, which outlasts a start over.
  int bananas = kMaxBananas;
  int asked = 75;  ///< The percentage that the players picked. The tower sets its own.
  std::optional<KeptMission> next = {};

  bool operator==(const MissionRun&) const = default;
};

struct Challenges {
  Calendar calendar = {};
  /// The room that last took up each first try that is not over.
  std::map<Date, std::string> begun = {};
  MissionRun tower = {};
  MissionRun missions = {};
  std::set<std::string> puzzles = {};  ///< The ids of those solved.

  MissionRun& run(Challenge kind) { return kind == Challenge::tower ? tower : missions; }
  [[nodiscard]] const MissionRun& run(Challenge kind) const {
    return kind == Challenge::tower ? tower : missions;
  }

  bool operator==(const Challenges&) const = default;
};

}  // namespace sambiki
