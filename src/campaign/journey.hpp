#pragma once

#include <optional>
#include <vector>

#include "campaign/campaign.hpp"
#include "campaign/group.hpp"

namespace sambiki {

/// A group's standing, laid over a campaign as its files are now. Scenarios are named by number.
class Journey {
 public:
  Journey(const Group& group, const Campaign& campaign, const KeysByFile& vouched = {});

  /// Up to date with the campaign, to be saved.
  [[nodiscard]] const CampaignStanding& standing() const { return standing_; }

  [[nodiscard]] const KnownScenario& scenario(int number) const;
  /// Of the rules that it has now.
  [[nodiscard]] WinsAndLosses tally(int number) const;
  [[nodiscard]] int stars(int number) const;
  [[nodiscard]] bool passed(Mode mode, int number) const;
  /// The first scenario after `number` that the run has not passed, or one past the last.
  [[nodiscard]] int reached(Mode mode, int number = 0) const;
  [[nodiscard]] bool finished(Mode mode) const { return reached(mode) > size(); }
  [[nodiscard]] int size() const { return static_cast<int>(scenarios_.size()); }

 private:
  void list_passed(CampaignRun& run, bool may_have_changed) const;

  CampaignStanding standing_;
  std::vector<KnownScenario> scenarios_;
};

/// Where a journey ends: after this scenario, in this landscape.
struct JourneyEnd {
  int scenario = 0;
  ChapterArt art = ChapterArt::orchard;

  bool operator==(const JourneyEnd&) const = default;
};

/// The furthest that a run has come to. A marathon keeps one that it has gone past, even after a
/// loss: going on must not cost a group its finish.
std::optional<JourneyEnd> end_reached(const Journey& journey, const Campaign& campaign, Mode mode);

}  // namespace sambiki
