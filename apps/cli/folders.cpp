#include "cli/folders.hpp"

#include <system_error>
#include <utility>
#include <vector>

#include "cli/input.hpp"
#include "core/try.hpp"
#include "notation/limits.hpp"
#include "store/data_folder.hpp"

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
  if (folder.empty()) return builtin_campaign();
  std::error_code fault;
  const std::filesystem::path path = std::filesystem::canonical(folder, fault);
  std::filesystem::directory_iterator entry;
  if (!fault) entry = std::filesystem::directory_iterator(path, fault);

  std::vector<CampaignFile> files;
  // One file too many is enough for the reader to refuse.
  for (; !fault && entry != end(entry) && files.size() <= kMaxCampaignFiles;
       entry.increment(fault)) {
    std::string name = entry->path().filename().string();
    if (std::error_code ignored; !is_campaign_file(name) || entry->is_directory(ignored)) continue;
    auto text = read_input(entry->path().string(), kMaxScenarioBytes);
    SAMBIKI_TRY(text);
    files.push_back({std::move(name), std::move(*text)});
  }
  if (fault) {
    return fail("unreadable", "cannot read the campaign folder " + folder + ": " + fault.message());
  }
  return read_campaign("folder:" + path.filename().string(), std::move(files));
}

}  // namespace sambiki
