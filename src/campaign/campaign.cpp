#include "campaign/campaign.hpp"

#include <algorithm>
#include <map>
#include <set>
#include <utility>

#include "campaign/identity.hpp"
#include "campaign/manifest.hpp"
#include "core/try.hpp"
#include "notation/scenario.hpp"
#include "notation/text.hpp"

namespace sambiki {
namespace {

/// The rulebook sends those who want just one game to Scenario 5.
constexpr int kUsualQuickGame = 5;
constexpr std::size_t kMaxFileNameBytes = 255;

Result<void> check_files(const std::vector<CampaignFile>& files) {
  std::size_t bytes = 0;
  for (const CampaignFile& file : files) bytes += file.text.size();
  if (files.size() > kMaxCampaignFiles || bytes > kMaxCampaignBytes) {
    return fail("campaign_too_large",
                {{"files", kMaxCampaignFiles}, {"kib", kMaxCampaignBytes / 1024}});
  }
  std::set<std::string> stems;
  for (const CampaignFile& file : files) {
    const std::string& name = file.name;
    if (name.size() > kMaxFileNameBytes || name.find_first_of("/\\") != std::string::npos ||
        terminal_safe(name) != name) {
      return fail(in_file(excerpt(name), error_of("bad_file_name")));
    }
    if (!stems.insert(file_stem(name)).second) {
      return fail(in_file(name, error_of("duplicate_file")));
    }
  }
  return {};
}

/// Where keys would clash, as for "1-game" and "2-game", the numbers stay in them.
void assign_keys(std::vector<CampaignScenario>& scenarios) {
  std::map<std::string, int> uses;
  for (const CampaignScenario& entry : scenarios) {
    const std::set<std::string> forms = {file_key(entry.file), file_stem(entry.file)};
    for (const std::string& form : forms) ++uses[form];
  }
  for (CampaignScenario& entry : scenarios) {
    entry.key = uses[file_key(entry.file)] == 1 ? file_key(entry.file) : file_stem(entry.file);
  }
}

}  // namespace

const CampaignScenario* Campaign::find(int number) const {
  return number >= 1 && number <= size() ? &scenarios[static_cast<std::size_t>(number - 1)]
                                         : nullptr;
}

Result<const CampaignScenario*> Campaign::at(int number) const {
  if (const CampaignScenario* found = find(number)) return found;
  return fail("no_such_scenario", {{"number", number}, {"last", size()}});
}

Result<Campaign> read_campaign(std::string id, std::vector<CampaignFile> files) {
  std::erase_if(files, [](const CampaignFile& file) { return !is_campaign_file(file.name); });
  SAMBIKI_TRY(check_files(files));
  std::sort(files.begin(), files.end(), [](const CampaignFile& a, const CampaignFile& b) {
    return file_comes_before(a.name, b.name);
  });

  Campaign campaign{.id = std::move(id)};
  const CampaignFile* manifest = nullptr;
  for (const CampaignFile& file : files) {
    if (is_manifest(file.name)) {
      manifest = &file;
      continue;
    }
    auto scenario = read_scenario(file.text, file.name);
    SAMBIKI_TRY(scenario);
    campaign.scenarios.push_back(
        {campaign.size() + 1, "", file.name, *scenario, rules_digest(*scenario)});
  }
  if (campaign.scenarios.empty()) {
    return fail("empty_campaign");
  }
  assign_keys(campaign.scenarios);
  campaign.quick = std::min(kUsualQuickGame, campaign.size());

  if (manifest == nullptr) return campaign;
  return with_manifest(std::move(campaign), manifest->text).map_error([&](const Error& error) {
    return in_file(manifest->name, error);
  });
}

}  // namespace sambiki
