#pragma once

#include <vector>

#include "campaign/campaign.hpp"

namespace sambiki {

/// A file for `scenario`, named so that it comes after `files` and changes none of their keys.
CampaignFile file_to_append(const std::vector<CampaignFile>& files, const Scenario& scenario);

}  // namespace sambiki
