#pragma once

#include <string>

#include "campaign/campaign.hpp"
#include "cli/command.hpp"

namespace sambiki {

Parameter data_option(std::string& value);
Parameter campaign_option(std::string& value);

/// The campaign in the folder that `--campaign` gave, or if it gave none, the built-in one.
Result<Campaign> load_campaign(const std::string& folder);

}  // namespace sambiki
