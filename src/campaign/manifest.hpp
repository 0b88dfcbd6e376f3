#pragma once

#include <string_view>

#include "campaign/campaign.hpp"

namespace sambiki {

/// Gives `campaign`, whose scenarios are read, the name, chapters and quick game of a manifest.
Result<void> apply_manifest(Campaign& campaign, std::string_view bytes);

}  // namespace sambiki
