#include "cli/folders.hpp"

#include "terminal/files.hpp"

namespace sambiki {

Parameter data_option(std::string& value) {
  return text_option("--data", "DIR", value,
                     "Where games and progress are saved; by default in your own data folder");
}

Parameter campaign_option(std::string& value) {
  return text_option("--campaign", "DIR", value,
                     "A folder of scenario files to play instead of the built-in campaign");
}

Result<Campaign> load_campaign(const std::string& folder) {
  return folder.empty() ? builtin_campaign() : read_campaign_folder(folder);
}

}  // namespace sambiki
