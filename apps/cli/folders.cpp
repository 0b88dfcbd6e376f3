#include "cli/folders.hpp"

#include "store/data_folder.hpp"
#include "terminal/files.hpp"

namespace sambiki {

Parameter data_option(std::string& value) {
  return text_option("--data", "DIR", value,
                     "Where games and progress are saved; by default ~/.local/share/sambiki");
}

Parameter campaign_option(std::string& value) {
  return text_option("--campaign", "DIR", value,
                     "A folder of scenario files to play instead of the built-in campaign");
}

Result<std::filesystem::path> data_folder(const std::string& given) {
  if (given.empty()) return default_data_folder();
  return std::filesystem::path(given);
}

Result<Campaign> load_campaign(const std::string& folder) {
  return folder.empty() ? builtin_campaign() : read_campaign_folder(folder);
}

}  // namespace sambiki
