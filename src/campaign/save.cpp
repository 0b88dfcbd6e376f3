#include "campaign/save.hpp"

#include <cstdint>
#include <set>
#include <utility>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "campaign/group_json.hpp"
#include "core/try.hpp"

namespace sambiki {
namespace {

constexpr const char* kSaveKind = "sambiki-group";
/// A group is read at every request, so an import may not make one slow.
constexpr std::size_t kMaxGroupBytes = std::size_t{512} * 1024;

Result<void> check_heading(const Json& json) {
  if (!json.is_object() || !json.contains("kind") || json["kind"] != kSaveKind) {
    return fail("not_a_save",
                fmt::format(R"(this is not an exported group: it lacks "kind": "{}")", kSaveKind));
  }
  const auto format = read_saved(json, [](const Field& root) {
    return root.open_table({{"format"}}).need("format").integer(1, INT32_MAX);
  });
  SAMBIKI_TRY(format);
  if (*format <= kSaveFormat) return {};
  return fail("save_newer",
              fmt::format("the save is in format {}, from a newer Sambiki; this one reads up to {}",
                          *format, kSaveFormat));
}

std::vector<PastGame> read_games(const Field& list) {
  std::vector<PastGame> games;
  std::set<std::string> keys;
  for (const Field& field : list.items()) {
    PastGame past = read_past_game(field);
    if (past.serial != static_cast<int>(games.size()) + 1) {
      field.refuse("save_damaged", "the game before this one is missing");
    }
    if (!keys.insert(past.game.key).second) field.refuse("save_damaged", "a game appears twice");
    if (past.on_scorepad != past.game.record.empty()) {
      field.refuse("save_damaged", "a game has a record unless it is from the scorepad");
    }
    games.push_back(std::move(past));
  }
  return games;
}

std::vector<CampaignFile> read_files(const Field& list) {
  std::vector<CampaignFile> files;
  for (const Field& field : list.items()) {
    const Fields file = field.table(spellings(Keywords<2>{"name", "text"}));
    files.push_back({file.need("name").text(), file.need("text").text()});
    if (!is_campaign_file(files.back().name)) {
      field.refuse("save_damaged", "a file's name must end in .toml");
    }
  }
  if (!files.empty()) checked(list, read_campaign(std::string(kOwnCampaign), files));
  return files;
}

Save read_whole_save(const Field& root) {
  const Fields parts =
      root.table(spellings(Keywords<5>{"kind", "format", "group", "files", "games"}));
  const Field& group = parts.need("group");
  if (write_json(group.json()).size() > kMaxGroupBytes) {
    group.refuse("save_damaged", too_large(kMaxGroupBytes).message);
  }
  Save save{read_group(group), read_games(parts.need("games")), read_files(parts.need("files"))};
  if (static_cast<int>(save.games.size()) != save.group.games) {
    group.refuse("save_damaged", fmt::format("the group has played {} games, but {} are listed",
                                             save.group.games, save.games.size()));
  }
  if (save.group.plays_own && save.files.empty()) {
    group.refuse("save_damaged", "the group plays its own campaign, but no files are listed");
  }
  return save;
}

}  // namespace

std::string write_save(const Save& save) {
  std::string text =
      fmt::format("{{\"kind\": \"{}\", \"format\": {},\n\"group\": {},\n\"files\": [", kSaveKind,
                  kSaveFormat, write_json(group_to_json(save.group), 2));
  const char* separator = "\n";
  for (const CampaignFile& file : save.files) {
    text += std::exchange(separator, ",\n");
    text += write_json({{"name", file.name}, {"text", file.text}});
  }
  text += "],\n\"games\": [";
  separator = "\n";
  for (const PastGame& past : save.games) {
    text += std::exchange(separator, ",\n");
    text += past_game_with_record(past);
  }
  return text + "]}\n";
}

Result<Save> read_save(std::string_view bytes) {
  const auto json = parse_json(bytes, {.bytes = kMaxSaveBytes});
  SAMBIKI_TRY(json);
  SAMBIKI_TRY(check_heading(*json));
  return read_saved(*json, read_whole_save);
}

}  // namespace sambiki
