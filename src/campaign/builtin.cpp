#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "campaign/campaign.hpp"

namespace sambiki {

Result<Campaign> builtin_campaign() {
  const std::vector<std::pair<std::string_view, std::string_view>> embedded = {
#include "builtin_files.inc"
  };
  std::vector<CampaignFile> files;
  files.reserve(embedded.size());
  for (const auto& [name, text] : embedded) files.push_back({std::string(name), std::string(text)});
  return read_campaign(std::string(kBuiltinCampaign), std::move(files));
}

}  // namespace sambiki
