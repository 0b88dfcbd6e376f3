#include "campaign/group_store.hpp"

#include <algorithm>
#include <climits>
#include <cstddef>
#include <utility>

#include <nlohmann/json.hpp>

#include "campaign/challenge_games.hpp"
#include "campaign/group_json.hpp"
#include "campaign/journey.hpp"
#include "core/try.hpp"
#include "notation/text.hpp"

namespace sambiki {
namespace {

/// Leaves out what is no part of a campaign, and makes the rest UTF-8, as a save needs.
Result<std::vector<CampaignFile>> storable(std::vector<CampaignFile> files) {
  std::vector<CampaignFile> kept;
  for (CampaignFile& file : files) {
    if (!is_campaign_file(file.name)) continue;
    auto text = decode_text(file.text);
    SAMBIKI_TRY(text);
    kept.push_back({std::move(file.name), std::move(*text)});
  }
  return kept;
}

std::size_t group_bytes(const Group& group) { return write_json(group_to_json(group)).size(); }

void note_files(Group& group, const Campaign& campaign, const KeysByFile& vouched = {}) {
  CampaignStanding standing = Journey(group, campaign, vouched).standing();
  group.standings[campaign.id] = std::move(standing);
}

}  // namespace

Error no_such_group() { return error_of("no_such_group"); }

Error group_exists() { return error_of("group_exists"); }

Result<void> GroupStore::add(const Save& save, const std::string& secret_hash) {
  return atomically([&]() -> Result<void> {
    SAMBIKI_TRY(insert_group(save.group, secret_hash));
    for (std::size_t place = 0; place < save.size(); ++place) {
      SAMBIKI_TRY(append_game(save.group.id, save.game(place)));
    }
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

Result<Group> GroupStore::count(const std::string& id, const FinishedGame& game,
                                const Campaign* folder) {
  return update(id, [&](Group& group) -> Result<void> {
    const auto counted = this->game(id, game.key);
    SAMBIKI_TRY(counted);
    if (counted->has_value() || second_try(group, game)) return {};
    // The group's own files are noted as they change, and a caller's copy may be out of date.
    if (folder != nullptr && folder->id == game.slot.campaign && folder->id != kOwnCampaign) {
      note_files(group, *folder);
    }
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

Result<Group> GroupStore::set_files(const std::string& id, std::vector<CampaignFile> files,
                                    const KeysByFile& vouched) {
  const std::string own(kOwnCampaign);
  const Result<Campaign> after = files.empty() ? Campaign{.id = own} : read_own(files);
  SAMBIKI_TRY(after);
  const auto kept = storable(std::move(files));
  SAMBIKI_TRY(kept);
  // Progress saved in format 1 goes by the old files' names and order, so those are noted first.
  const auto before = this->files(id).and_then(
      [&](std::vector<CampaignFile> old) { return read_own(std::move(old)); });
  return update(id, [&](Group& group) -> Result<void> {
    const std::size_t size_before = group_bytes(group);
    if (before) note_files(group, *before);
    if (!kept->empty()) note_files(group, *after, vouched);
    if (kept->empty()) {
      group.plays_own = false;
      for (KnownScenario& known : group.standings[own].scenarios) known.gone = true;
    }
    // Half of what an import takes, which leaves room for the tallies of the games to come.
    if (group_bytes(group) > std::max(size_before, kMaxGroupBytes / 2) && !kept->empty()) {
      return fail("campaign_too_large.group");
    }
    return put_files(id, *kept);
  });
}

Result<Save> GroupStore::save_of(const std::string& id) {
  Save save;
  SAMBIKI_TRY(consistently([&]() -> Result<void> {
    SAMBIKI_TRY(group(id).map([&](Group found) { save.group = std::move(found); }));
    SAMBIKI_TRY(games_after(id, 0, INT_MAX).map([&](std::vector<PastGame> found) {
      save.games = std::move(found);
    }));
    return files(id).map([&](std::vector<CampaignFile> found) { save.files = std::move(found); });
  }));
  return save;
}

Result<ExportedSave> GroupStore::export_of(const std::string& id, std::size_t max_bytes) {
  constexpr int kGamesAtOnce = 16;
  const auto games = [&](int serial) { return games_after(id, serial, kGamesAtOnce); };
  Result<ExportedSave> exported;
  SAMBIKI_TRY(consistently([&]() -> Result<void> {
    const auto found = group(id);
    SAMBIKI_TRY(found);
    return files(id).map([&](const std::vector<CampaignFile>& own) {
      exported = export_save(*found, own, games, max_bytes);
    });
  }));
  return exported;
}

}  // namespace sambiki
