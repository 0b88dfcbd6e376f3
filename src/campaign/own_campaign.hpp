#pragma once

#include <string>
#include <vector>

#include "campaign/campaign.hpp"

namespace sambiki {

/// A file for `scenario`, named so that it comes after `files`.
CampaignFile file_to_append(const std::vector<CampaignFile>& files, const Scenario& scenario);

/// The name of a file once it is scenario `number`: "07-fair-shares.toml".
std::string numbered_name(const std::string& file, int number);

}  // namespace sambiki
