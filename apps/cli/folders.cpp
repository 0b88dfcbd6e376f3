#include "cli/folders.hpp"

#include "terminal/files.hpp"

namespace sambiki {

Parameter data_option(std::string& value) {
  return text_option("--data", "DIR", value, phrase("commands:option.data"));
}

Parameter campaign_option(std::string& value) {
  return text_option("--campaign", "DIR", value, phrase("commands:option.campaign"));
}

Result<Campaign> load_campaign(const std::string& folder) {
  return folder.empty() ? builtin_campaign() : read_campaign_folder(folder);
}

}  // namespace sambiki
