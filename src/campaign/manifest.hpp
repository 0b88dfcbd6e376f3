#pragma once

#include <string_view>

#include "campaign/campaign.hpp"

namespace sambiki {

/// `campaign`, whose scenarios are read, with the name, chapters and quick game of a manifest.
Result<Campaign> with_manifest(Campaign campaign, std::string_view bytes);

}  // namespace sambiki
