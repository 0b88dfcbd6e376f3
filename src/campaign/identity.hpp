#pragma once

#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "campaign/campaign.hpp"

namespace sambiki {

/// A scenario as a group last saw it. A file holds no identity of its own, and may be renamed,
/// renumbered or edited behind our back, so the group remembers enough to know it again.
struct KnownScenario {
  std::string key;  ///< What progress is filed under. It never changes.
  std::string file = {};
  std::string title = {};
  std::string rules = {};  ///< As `CampaignScenario::rules`.
  std::string first_rules = {};
  bool gone = false;  ///< It was played, and has left the campaign since.

  /// Tells apart the rules that it has had: empty for the first.
  [[nodiscard]] std::string edition() const { return rules == first_rules ? "" : rules; }

  bool operator==(const KnownScenario&) const = default;
};

/// The keys that an editor vouches for, by file name.
using KeysByFile = std::map<std::string, std::string>;

/// One entry for each scenario of `campaign`, in its order, then the rest of `known` as gone.
std::vector<KnownScenario> recognise(const std::vector<KnownScenario>& known,
                                     const Campaign& campaign, const KeysByFile& vouched = {});

/// Twelve hexadecimal digits. Saves hold them, so they must never change.
std::string short_digest(std::string_view text);

/// The digest of all but a scenario's name and story.
std::string rules_digest(Scenario scenario);

}  // namespace sambiki
