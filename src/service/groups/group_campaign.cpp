#include <limits>
#include <map>
#include <utility>

#include <nlohmann/json.hpp>

#include "campaign/own_campaign.hpp"
#include "core/try.hpp"
#include "notation/field.hpp"
#include "notation/scenario.hpp"
#include "notation/text.hpp"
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
    // Other files may come along with a folder, but not without end.
    if (fields.need("files").json().size() > 50 * kMaxCampaignFiles) {
      fields.need("files").refuse(error_of("campaign_too_large.files"));
    }
    std::vector<CampaignFile> files;
    for (const Field& file : fields.need("files").items()) files.push_back(uploaded_file(file));
    return files;
  });
}

/// TOML is kept as it was written, with its comments.
std::string file_text(const std::string& sent, const Scenario& scenario) {
  const std::string text = decode_text(sent).value_or("");
  const bool is_json = text.find('{') == text.find_first_not_of(" \t\n");
  return is_json ? scenario_to_toml(scenario) : sent;
}

/// A group's own campaign as it is stored now. With no files it has no scenarios.
struct OwnFiles {
  std::vector<CampaignFile> files;
  Campaign campaign;
  Journey journey;

  /// A key may have any letters in it, so a route gets its digest.
  [[nodiscard]] std::string id_of(int number) const {
    return short_digest(journey.scenario(number).key);
  }

  [[nodiscard]] Result<const CampaignScenario*> with_id(const std::string& id) const {
    for (const CampaignScenario& entry : campaign.scenarios) {
      if (id_of(entry.number) == id) return &entry;
    }
    return fail("no_such_own_scenario");
  }
};

Result<OwnFiles> own_files(const GroupCall& call) {
  const auto group = call.groups.store().group(call.group.id);
  SAMBIKI_TRY(group);
  auto files = call.groups.store().files(call.group.id);
  SAMBIKI_TRY(files);
  const std::string own(kOwnCampaign);
  const Result<Campaign> read =
      files->empty() ? Campaign{.id = own} : call.groups.store().read_own(*files);
  SAMBIKI_TRY(read);
  return OwnFiles{std::move(*files), *read, Journey(*group, *read)};
}

Result<Response> own_campaign_response(const GroupCall& call, int status = 200) {
  const auto own = own_files(call);
  SAMBIKI_TRY(own);
  JsonWriter out(call.request.language());
  out.begin_object().key("files").begin_array();
  for (const CampaignFile& file : own->files) {
    out.begin_object().field("name", file.name).field("text", file.text).end_object();
  }
  out.end_array().key("scenarios").begin_array();
  for (const CampaignScenario& entry : own->campaign.scenarios) {
    out.begin_object().field("id", own->id_of(entry.number)).field("number", entry.number);
    out.field("file", entry.file).field("name", entry.scenario.name);
    write_scenario(out.key("scenario"), entry.scenario);
    out.end_object();
  }
  return Response{status, out.end_array().end_object().take()};
}

}  // namespace

Result<Response> get_own_campaign(const GroupCall& call) { return own_campaign_response(call); }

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
  auto files = store.files(call.group.id);
  SAMBIKI_TRY(files);
  files->push_back(file_to_append(*files, *scenario));
  SAMBIKI_TRY(store.set_files(call.group.id, std::move(*files)));
  return own_campaign_response(call, 201);
}

Result<Response> replace_own_scenario(const GroupCall& call) {
  const auto scenario = read_scenario(call.request.body);
  SAMBIKI_TRY(scenario);
  auto own = own_files(call);
  SAMBIKI_TRY(own);
  const auto replaced = own->with_id(call.request.params.at(1));
  SAMBIKI_TRY(replaced);
  const CampaignScenario& old = **replaced;
  for (CampaignFile& file : own->files) {
    if (file.name == old.file) file.text = file_text(call.request.body, *scenario);
  }
  SAMBIKI_TRY(call.groups.store().set_files(call.group.id, own->files,
                                            {{old.file, own->journey.scenario(old.number).key}}));
  return own_campaign_response(call);
}

Result<Response> move_own_scenario(const GroupCall& call) {
  const auto body = json_body(call.request);
  SAMBIKI_TRY(body);
  auto own = own_files(call);
  SAMBIKI_TRY(own);
  const auto moved = own->with_id(call.request.params.at(1));
  SAMBIKI_TRY(moved);
  const auto place = attempt([&] {
    const Fields fields = Field(*body, "the body").table({{"number"}});
    return fields.need("number").integer(1, own->campaign.size());
  });
  SAMBIKI_TRY(place);

  std::map<std::string, std::string> new_names;
  KeysByFile keys;
  int others = 0;
  for (const CampaignScenario& entry : own->campaign.scenarios) {
    if (&entry != *moved) ++others;
    const int number = &entry == *moved ? *place : others + (others >= *place ? 1 : 0);
    new_names[entry.file] = numbered_name(entry.file, number);
    keys[new_names[entry.file]] = own->journey.scenario(entry.number).key;
  }
  for (CampaignFile& file : own->files) {
    if (!is_manifest(file.name)) file.name = new_names.at(file.name);
  }
  SAMBIKI_TRY(call.groups.store().set_files(call.group.id, own->files, keys));
  return own_campaign_response(call);
}

}  // namespace sambiki
