#pragma once

#include <optional>
#include <string>

#include "campaign/campaign.hpp"
#include "terminal/series.hpp"

namespace sambiki {

struct TerminalOptions {
  /// Without one: the group's own campaign if it has chosen that, and otherwise ours.
  std::optional<Campaign> campaign;
  /// Without one, a menu asks.
  std::optional<SeriesChoice> series;
  std::optional<int> bananas;
  std::string group;        ///< A name. Without one, guests play until a menu needs a group.
  std::string data_folder;  ///< Empty for the user's own. It is opened only for a group.
};

/// The whole terminal game, until the player leaves or the input ends.
Result<void> run_terminal(Sitting& sitting, const TerminalOptions& options);

}  // namespace sambiki
