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
constexpr std::string_view kSaveEnding = "]}\n";

/// About what a game takes in memory. A short text can stand for a large one, so the games of a
/// save may take no more than twice its limit.
std::size_t footprint(const PastGame& past) {
  const std::size_t passed = past.run_before ? past.run_before->passed.size() : 0;
  return sizeof(PastGame) + 64 + past.game.record.size() + 64 * passed;
}

/// What packed games may come to in a store.
std::uint64_t most_unpacked(std::size_t max_bytes) { return std::uint64_t{8} * max_bytes; }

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
  std::size_t max_bytes = 0;
  std::size_t held = 0;
  Save save = {};
  std::set<std::string> keys = {};

  void add(const Json& json) {
    const Field field(json, "games", nullptr, fmt::format("/games/{}", keys.size()));
    const bool packed = keys.empty() ? json.is_array() : save.games.empty();
    PastGame past = packed ? save.packed.add(field) : read_past_game(field);
    if (past.serial != static_cast<int>(keys.size()) + 1) {
      field.refuse(error_of("save_damaged.gap"));
    }
    if (!keys.insert(past.game.key).second) field.refuse(error_of("save_damaged.twice"));
    if (past.on_scorepad != past.game.record.empty()) {
      field.refuse(error_of(past.on_scorepad ? "save_damaged.scorepad" : "save_damaged.record"));
    }
    if (!packed) {
      held += footprint(past);
      save.games.push_back(std::move(past));
    }
    if (held > 2 * max_bytes || save.packed.stored_bytes() > most_unpacked(max_bytes)) {
      field.refuse(error_of("save_damaged.overfull"));
    }
  }
};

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
  const Fields parts = root.table(
      spellings(Keywords<6>{"kind", "format", "group", "files", "games", "games_left_out"}));
  const Field& group = parts.need("group");
  if (write_json(group.json()).size() > kMaxGroupBytes) {
    group.refuse(too_large(kMaxGroupBytes));
  }
  // Games under another spelling of the key are still here.
  for (const Field& game : parts.need("games").items()) list.add(game.json());
  Save save = std::move(list.save);
  save.group = read_group(group);
  save.files = read_files(parts.need("files"));
  if (static_cast<int>(save.size()) != save.group.games) {
    group.refuse(
        error_of("save_damaged.games", {{"played", save.group.games}, {"listed", save.size()}}));
  }
  if (save.group.plays_own && save.files.empty()) {
    group.refuse(error_of("save_damaged.no_files"));
  }
  return save;
}

/// All of a save before its first game.
std::string save_opening(Group group, const std::vector<CampaignFile>& files, int games_left_out) {
  group.games -= games_left_out;
  std::string text = fmt::format("{{\"kind\": \"{}\", \"format\": {},\n", kSaveKind, kSaveFormat);
  if (games_left_out > 0) text += fmt::format("\"games_left_out\": {},\n", games_left_out);
  text += "\"group\": " + write_json(group_to_json(group), 2) + ",\n\"files\": [";
  const char* separator = "\n";
  for (const CampaignFile& file : files) {
    text += std::exchange(separator, ",\n");
    text += write_json({{"name", file.name}, {"text", file.text}});
  }
  return text + "],\n\"games\": [";
}

void add_game_line(std::string& text, const std::string& line) {
  text += text.back() == '[' ? "\n" : ",\n";
  text += line;
}

/// Adds games until `read_save` would take no more, and gives their number.
Result<int> add_games_that_fit(ExportedSave& file, const GamesAfter& games_after, bool packed,
                               std::size_t max_bytes) {
  GamePacker packer;
  std::size_t held = 0;
  // An import writes each record afresh, which an older version may have written a little shorter.
  const auto within = [](std::uint64_t bytes, std::uint64_t most) {
    return bytes <= most - most / 64;
  };
  for (int added = 0;;) {
    auto games = games_after(file.games_left_out + added);
    SAMBIKI_TRY(games);
    if (games->empty()) return added;
    for (PastGame& past : *games) {
      past.serial -= file.games_left_out;
      add_game_line(file.text, packed ? packer.row(past) : past_game_with_record(past));
      if (!packed) held += footprint(past);
      if (file.text.size() + kSaveEnding.size() > max_bytes || !within(held, 2 * max_bytes) ||
          !within(packer.stored_bytes(), most_unpacked(max_bytes))) {
        return added;
      }
      ++added;
    }
  }
}

}  // namespace

std::string write_save(const Save& save) {
  std::string text = save_opening(save.group, save.files, 0);
  for (std::size_t place = 0; place < save.size(); ++place) {
    add_game_line(text, past_game_with_record(save.game(place)));
  }
  text += kSaveEnding;
  return text;
}

Result<ExportedSave> export_save(const Group& group, const std::vector<CampaignFile>& files,
                                 const GamesAfter& games_after, std::size_t max_bytes) {
  int left_out = 0;
  for (bool packed = false;; packed = true) {
    ExportedSave file{save_opening(group, files, left_out), left_out};
    const auto added = add_games_that_fit(file, games_after, packed, max_bytes);
    SAMBIKI_TRY(added);
    if (left_out + *added >= group.games) {
      file.text += kSaveEnding;
      return file;
    }
    // The newest may be longer than those that were tried, so a few less are tried next.
    if (packed) left_out = group.games - *added * 31 / 32;
  }
}

Result<Save> read_save(std::string_view bytes, std::size_t max_bytes) {
  GameList list{.max_bytes = max_bytes};
  // Growing would hold the list twice, while room that is never touched costs nothing.
  constexpr std::size_t kShortestGame = 200;
  list.save.games.reserve(std::min(bytes.size(), kMaxSaveBytes) / kShortestGame);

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
