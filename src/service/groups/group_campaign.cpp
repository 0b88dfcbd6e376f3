#include <limits>
#include <utility>

#include <nlohmann/json.hpp>

#include "campaign/own_campaign.hpp"
#include "core/try.hpp"
#include "notation/field.hpp"
#include "notation/scenario.hpp"
#include "service/groups/group_handlers.hpp"

namespace sambiki {
namespace {

/// A page sends a file as bytes, so that it meets the same reader as a file on disk.
CampaignFile uploaded_file(const Field& field) {
  const Fields fields = field.table(spellings(Keywords<3>{"name", "text", "bytes"}));
  const Field* bytes = fields.find("bytes");
  if (bytes == nullptr) return {fields.need("name").text(), fields.need("text").text()};
  CampaignFile file{fields.need("name").text(), ""};
  for (const Json& byte : bytes->json()) {
    const int value = Field(byte, "bytes").integer(0, std::numeric_limits<unsigned char>::max());
    file.text += static_cast<char>(value);
  }
  return file;
}

Result<std::vector<CampaignFile>> uploaded_files(const Json& body) {
  return attempt([&] {
    const Fields fields = Field(body, "the body").table({{"files"}});
    std::vector<CampaignFile> files;
    for (const Field& file : fields.need("files").items()) files.push_back(uploaded_file(file));
    return files;
  });
}

Result<Json> own_campaign_json(const GroupCall& call) {
  Json json = {{"files", Json::array()}, {"scenarios", Json::array()}};
  const auto files = call.groups.store().files(call.group.id);
  SAMBIKI_TRY(files);
  if (files->empty()) return json;

  const auto campaign = read_campaign(std::string(kOwnCampaign), *files);
  SAMBIKI_TRY(campaign);
  for (const CampaignFile& file : *files) {
    json["files"].push_back({{"name", file.name}, {"text", file.text}});
  }
  for (const CampaignScenario& entry : campaign->scenarios) {
    json["scenarios"].push_back({{"number", entry.number},
                                 {"file", entry.file},
                                 {"name", text_to_json(entry.scenario.name)},
                                 {"scenario", scenario_to_json(entry.scenario)}});
  }
  return json;
}

}  // namespace

Result<Response> get_own_campaign(const GroupCall& call) {
  return own_campaign_json(call).map([](const Json& json) { return json_response(json); });
}

Result<Response> put_own_campaign(const GroupCall& call) {
  // The router has bounded its size.
  auto files = parse_utf8_json(call.request.body, {.bytes = call.request.body.size()})
                   .and_then(uploaded_files);
  SAMBIKI_TRY(files);
  SAMBIKI_TRY(call.groups.store().set_files(call.group.id, std::move(*files)));
  return get_own_campaign(call);
}

Result<Response> add_own_scenario(const GroupCall& call) {
  const auto scenario = read_scenario(call.request.body);
  SAMBIKI_TRY(scenario);
  GroupStore& store = call.groups.store();
  SAMBIKI_TRY(store.atomically([&]() -> Result<void> {
    auto files = store.files(call.group.id);
    SAMBIKI_TRY(files);
    files->push_back(file_to_append(*files, *scenario));
    SAMBIKI_TRY(store.set_files(call.group.id, std::move(*files)));
    return {};
  }));
  return own_campaign_json(call).map([](const Json& json) { return json_response(json, 201); });
}

}  // namespace sambiki
