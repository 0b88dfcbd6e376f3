#include "campaign/group_store.hpp"

#include <utility>

#include "core/try.hpp"
#include "notation/text.hpp"

namespace sambiki {
namespace {

/// Leaves out what is no part of a campaign, and makes the rest UTF-8, as a save needs.
Result<std::vector<CampaignFile>> storable(std::vector<CampaignFile> files) {
  if (files.empty()) return files;
  SAMBIKI_TRY(read_campaign(std::string(kOwnCampaign), files));
  std::vector<CampaignFile> kept;
  for (CampaignFile& file : files) {
    if (!is_campaign_file(file.name)) continue;
    auto text = decode_text(file.text);
    SAMBIKI_TRY(text);
    kept.push_back({std::move(file.name), std::move(*text)});
  }
  return kept;
}

}  // namespace

Error no_such_group() { return {"no_such_group", "there is no such group"}; }

Error group_exists() { return {"group_exists", "a group with that id is already saved here"}; }

Result<void> GroupStore::add(const Save& save, const std::string& secret_hash) {
  return atomically([&]() -> Result<void> {
    SAMBIKI_TRY(insert_group(save.group, secret_hash));
    for (const PastGame& past : save.games) SAMBIKI_TRY(append_game(save.group.id, past));
    return put_files(save.group.id, save.files);
  });
}

Result<Group> GroupStore::update(const std::string& id,
                                 const std::function<Result<void>(Group&)>& change) {
  Result<Group> changed;
  SAMBIKI_TRY(atomically([&]() -> Result<void> {
    changed = group(id);
    SAMBIKI_TRY(changed);
    SAMBIKI_TRY(change(*changed));
    return put_group(*changed);
  }));
  return changed;
}

Result<Group> GroupStore::count(const std::string& id, const FinishedGame& game) {
  return update(id, [&](Group& group) -> Result<void> {
    const auto counted = this->game(id, game.key);
    SAMBIKI_TRY(counted);
    if (counted->has_value()) return {};
    return count_game(group, game).and_then([&](const PastGame& past) {
      return append_game(id, past);
    });
  });
}

Result<Group> GroupStore::undo(const std::string& id, const std::string& key) {
  return update(id, [&](Group& group) -> Result<void> {
    const auto found = game(id, key);
    SAMBIKI_TRY(found);
    const std::optional<PastGame>& past = *found;
    if (!past) return {};
    SAMBIKI_TRY(undo_game(group, *past));
    return erase_game(id, past->serial);
  });
}

Result<Group> GroupStore::set_files(const std::string& id, std::vector<CampaignFile> files) {
  const auto kept = storable(std::move(files));
  SAMBIKI_TRY(kept);
  return update(id, [&](Group& group) {
    if (kept->empty()) group.plays_own = false;
    return put_files(id, *kept);
  });
}

Result<Save> GroupStore::save_of(const std::string& id) {
  Save save;
  SAMBIKI_TRY(atomically([&]() -> Result<void> {
    SAMBIKI_TRY(group(id).map([&](Group found) { save.group = std::move(found); }));
    SAMBIKI_TRY(
        all_games(id).map([&](std::vector<PastGame> found) { save.games = std::move(found); }));
    return files(id).map([&](std::vector<CampaignFile> found) { save.files = std::move(found); });
  }));
  return save;
}

}  // namespace sambiki
