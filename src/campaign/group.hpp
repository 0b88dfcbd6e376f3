#pragma once

#include <array>
#include <cstddef>
#include <functional>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "campaign/challenges.hpp"
#include "campaign/identity.hpp"
#include "campaign/logbook.hpp"
#include "campaign/mode.hpp"
#include "campaign/run.hpp"
#include "core/error.hpp"
#include "core/seat.hpp"

namespace sambiki {

inline constexpr std::size_t kMaxGroupNameLength = 40;
inline constexpr int kMaxRollCount = 1'000'000;

struct WinsAndLosses {
  int wins = 0;
  int losses = 0;

  bool operator==(const WinsAndLosses&) const = default;
};

/// Wins and losses belong to the rules that were played, so each edition has its own. No key has a
/// slash in it.
inline std::string tally_key(const std::string& key, const std::string& edition) {
  return edition.empty() ? key : key + "/" + edition;
}

/// A group's standing in one campaign. Each mode that continues has a run of its own, so trying
/// another way to play loses nothing.
struct CampaignStanding {
  std::map<Mode, CampaignRun> runs;
  std::map<std::string, WinsAndLosses, std::less<>> tallies;  ///< By `tally_key`, over all modes.
  /// Empty for our campaign, and for another until the group changes or plays it.
  std::vector<KnownScenario> scenarios = {};
  /// By `tally_key`, where a scenario has more than the star of its win.
  std::map<std::string, int, std::less<>> more_stars = {};

  [[nodiscard]] CampaignRun run(Mode mode) const;
  [[nodiscard]] WinsAndLosses tally(std::string_view key) const;
  [[nodiscard]] int stars(std::string_view key) const;
  /// Under any of the rules that it has had.
  [[nodiscard]] bool has_played(const std::string& key) const;
  /// False once the scenario is known to be gone, or to have other rules.
  [[nodiscard]] bool still_has(const std::string& key, const std::string& edition) const;

  bool operator==(const CampaignStanding&) const = default;
};

/// How often real figures landed on the back, standing, on the side and upside-down.
using RollCounts = std::array<int, 4>;

/// People who play together. Its size is bounded, since the store keeps its games apart.
struct Group {
  std::string id;
  std::string name;
  std::array<std::string, 3> players = {};  ///< By seat, for the scorepad; any may be empty.
  Mode mode = Mode::sequence;               ///< The way to play that it last chose.
  bool plays_own = false;                   ///< Whether it chose its own campaign.
  /// Who starts the next game: whoever tripped last, and then each last trick's winner. While it is
  /// empty, ask or draw lots.
  std::optional<Seat> first = {};
  /// Replaces our assumed odds in every scenario that does not set its own.
  std::optional<RollCounts> rolls = {};
  std::map<std::string, CampaignStanding, std::less<>> standings = {};  ///< By campaign id.
  int games = 0;
  Challenges challenges = {};
  Logbook logbook = {};

  [[nodiscard]] CampaignStanding standing(std::string_view campaign) const;

  bool operator==(const Group&) const = default;
};

/// A group's or a player's name without the spaces around it, or `bad_name`.
Result<std::string> valid_name(std::string_view name);

/// The same for a name that is already saved, which may have nothing to see.
Result<std::string> stored_name(std::string_view name);

/// Sends one mode's run back to Scenario 1. The tallies and the bests stay.
void start_over(Group& group, const std::string& campaign, Mode mode);

}  // namespace sambiki
