#include "campaign/save.hpp"

#include <algorithm>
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

/// About what a game takes in memory. A short text can stand for a large one, so the games of a
/// save may take no more than twice its limit.
std::size_t footprint(const PastGame& past) {
  const std::size_t passed = past.run_before ? past.run_before->passed.size() : 0;
  return sizeof(PastGame) + 64 + past.game.record.size() + 64 * passed;
}

bool lacks_record(const PastGame& past) { return !past.on_scorepad && past.game.record.empty(); }

Result<void> check_heading(const Json& json) {
  if (!json.is_object() || !json.contains("kind") || json["kind"] != kSaveKind) {
    return fail("not_a_save", {{"kind", kSaveKind}});
  }
  const auto format = read_saved(json, [](const Field& root) {
    return root.open_table({{"format"}}).need("format").integer(1, INT32_MAX);
  });
  SAMBIKI_TRY(format);
  if (*format <= kSaveFormat) return {};
  return fail("save_newer", {{"format", *format}, {"newest", kSaveFormat}});
}

/// Takes a save's games one at a time.
struct GameList {
  std::size_t room = 0;
  std::vector<PastGame> games = {};
  std::set<std::string> keys = {};

  void add(const Json& json) {
    const Field field(json, "games", nullptr, fmt::format("/games/{}", games.size()));
    PastGame past = read_past_game(field);
    if (past.serial != static_cast<int>(games.size()) + 1) {
      field.refuse(error_of("save_damaged.gap"));
    }
    if (!keys.insert(past.game.key).second) field.refuse(error_of("save_damaged.twice"));
    if (past.on_scorepad && !past.game.record.empty()) {
      field.refuse(error_of("save_damaged.scorepad"));
    }
    if (footprint(past) > room) field.refuse(error_of("save_damaged.overfull"));
    room -= footprint(past);
    games.push_back(std::move(past));
  }
};

/// The serial of the last game that lacks its record, or 0.
int records_left_out(const std::vector<PastGame>& games) {
  const auto last = std::find_if(games.rbegin(), games.rend(), lacks_record);
  return last == games.rend() ? 0 : last->serial;
}

std::vector<CampaignFile> read_files(const Field& list) {
  std::vector<CampaignFile> files;
  for (const Field& field : list.items()) {
    const Fields file = field.table(spellings(Keywords<2>{"name", "text"}));
    files.push_back({file.need("name").text(), file.need("text").text()});
    if (!is_campaign_file(files.back().name)) {
      field.refuse(error_of("save_damaged.file_name"));
    }
  }
  if (!files.empty()) checked(list, read_campaign(std::string(kOwnCampaign), files));
  return files;
}

Save read_whole_save(const Field& root, GameList& list) {
  const Fields parts = root.table(spellings(Keywords<7>{"kind", "format", "group", "files", "games",
                                                        "records_left_out", "games_left_out"}));
  const Field& group = parts.need("group");
  if (write_json(group.json()).size() > kMaxGroupBytes) {
    group.refuse(too_large(kMaxGroupBytes));
  }
  // Games under another spelling of the key are still here.
  for (const Field& game : parts.need("games").items()) list.add(game.json());
  Save save{read_group(group), std::move(list.games), read_files(parts.need("files"))};
  const Field* left_out = parts.find("records_left_out");
  if (records_left_out(save.games) > (left_out != nullptr ? left_out->integer(0, INT32_MAX) : 0)) {
    parts.need("games").refuse(error_of("save_damaged.record"));
  }
  if (static_cast<int>(save.games.size()) != save.group.games) {
    group.refuse(error_of("save_damaged.games",
                          {{"played", save.group.games}, {"listed", save.games.size()}}));
  }
  if (save.group.plays_own && save.files.empty()) {
    group.refuse(error_of("save_damaged.no_files"));
  }
  return save;
}

std::string save_text(const Save& save, std::size_t games_left_out) {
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
  text += "]";
  if (const int serial = records_left_out(save.games))
    text += fmt::format(",\n\"records_left_out\": {}", serial);
  if (games_left_out > 0) text += fmt::format(",\n\"games_left_out\": {}", games_left_out);
  text += "}\n";
  return text;
}

/// What a game takes of a save's limit, as text or in memory.
std::size_t share_of_save(const PastGame& past) {
  return std::max(past_game_with_record(past).size() + 2, footprint(past) / 2 + 1);
}

}  // namespace

std::string write_save(const Save& save) { return save_text(save, 0); }

std::string export_save(Save save, std::size_t max_bytes) {
  constexpr std::size_t kNoteBytes = 100;
  std::size_t total = write_save({save.group, {}, save.files}).size() + kNoteBytes;
  for (const PastGame& past : save.games) total += share_of_save(past);
  for (auto past = save.games.begin(); past != save.games.end() && total > max_bytes; ++past) {
    total -= share_of_save(*past);
    past->game.record.clear();
    total += share_of_save(*past);
  }
  auto kept = save.games.begin();
  for (; kept != save.games.end() && total > max_bytes; ++kept) total -= share_of_save(*kept);
  const auto left_out = static_cast<int>(kept - save.games.begin());
  save.games.erase(save.games.begin(), kept);
  save.group.games -= left_out;
  for (PastGame& past : save.games) past.serial -= left_out;
  return save_text(save, static_cast<std::size_t>(left_out));
}

Result<Save> read_save(std::string_view bytes, std::size_t max_bytes) {
  GameList list{.room = 2 * max_bytes};
  // Growing would hold the list twice, while room that is never touched costs nothing.
  constexpr std::size_t kShortestGame = 200;
  list.games.reserve(std::min(bytes.size(), kMaxSaveBytes) / kShortestGame);

  const auto take = [&](const Json& so_far, const Json& game) -> Result<void> {
    const auto added = attempt([&] {
      list.add(game);
      return true;
    });
    if (added) return {};
    // Nothing more is read, so the heading counts only as far as it has come.
    Json heading = {{"kind", kSaveKind}, {"format", 1}};
    heading.update(so_far);
    SAMBIKI_TRY(check_heading(heading));
    return fail(as_damaged_save(added.error()));
  };
  const auto json = parse_json_with_list(bytes, max_bytes, {"games", take});
  if (!json && json.error().code == "too_large" && bytes.size() <= max_bytes) {
    return fail(as_damaged_save(json.error()));
  }
  SAMBIKI_TRY(json);
  SAMBIKI_TRY(check_heading(*json));
  return read_saved(*json, [&](const Field& root) { return read_whole_save(root, list); });
}

}  // namespace sambiki
