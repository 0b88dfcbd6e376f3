#pragma once

#include <string>

#include "campaign/group_store.hpp"
#include "terminal/style.hpp"

namespace sambiki {

/// A group and the campaign that it is playing. Guests are a group too, kept in memory.
struct Party {
  GroupStore* store = nullptr;
  std::string id;
  bool guests = false;
  Campaign campaign;

  /// Read afresh each time: a server on the same data folder may have moved it on.
  [[nodiscard]] Result<Group> group() const { return store->group(id); }
  /// False for a lone scenario file.
  [[nodiscard]] bool numbered() const { return !campaign.id.starts_with(kLoneFile); }

  static constexpr std::string_view kLoneFile = "file:";
};

/// A campaign of one scenario, read from `file`.
Campaign lone_scenario(const std::string& file, const Scenario& scenario);

Result<Campaign> own_campaign_of(GroupStore& store, const std::string& id);

/// Of the modes that continue, the one that the group played last.
Mode latest_run(const Group& group);

Text mode_name(Mode mode);

/// "Scenario 5: Fair shares".
Text scenario_title(int number, const Text& name);

/// "2 wins, 1 loss".
Text draw_tally(WinsAndLosses tally);

/// Where a mode that continues has come to: the scenario, the bananas, and points or the best run.
Text draw_run(const Group& group, const Campaign& campaign, Mode mode);

/// What is said before a game or a scorepad's entry: its chapter, title, story, goals and rules.
Lines draw_opening(const Party& party, const NextGame& plan, bool with_pieces = false);

/// What a game just counted has changed.
Lines draw_aftermath(const Party& party, const Group& group, const FinishedGame& game);

/// Every scenario under its chapter, with the group's tallies and where it stands.
Lines draw_map(const Group& group, const Campaign& campaign);

}  // namespace sambiki
