#pragma once

#include <cstddef>
#include <functional>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "campaign/campaign_cache.hpp"
#include "campaign/group.hpp"
#include "campaign/past_game.hpp"
#include "campaign/save.hpp"

namespace sambiki {

/// Keeps groups, their past games and their own campaigns. Each call that changes something is
/// all or nothing. An id that it does not hold is `no_such_group`.
///
/// The public changes are written once, here; a kind of storage supplies only the plain reads and
/// writes beneath them.
class GroupStore {
 public:
  using Work = std::function<Result<void>()>;

  GroupStore() = default;
  GroupStore(const GroupStore&) = delete;
  GroupStore& operator=(const GroupStore&) = delete;
  virtual ~GroupStore() = default;

  /// Every group, oldest first. For the terminal, and the computer's owner.
  virtual Result<std::vector<Group>> groups() = 0;
  virtual Result<Group> group(const std::string& id) = 0;
  /// Empty for a group made in the terminal, which no secret opens.
  virtual Result<std::string> secret_hash(const std::string& id) = 0;
  /// Up to `limit` games with a serial below `before`, newest first, without their records.
  virtual Result<std::vector<PastGame>> games(const std::string& id, int before, int limit) = 0;
  /// One game, with its record.
  virtual Result<std::optional<PastGame>> game(const std::string& id, const std::string& key) = 0;
  /// The files of the group's own campaign, by name.
  virtual Result<std::vector<CampaignFile>> files(const std::string& id) = 0;
  virtual Result<void> remove(const std::string& id) = 0;

  /// Runs `work`, and the calls of this store within it, with no other writer in between.
  virtual Result<void> atomically(const Work& work) = 0;

  /// Adds a new group, or an imported one, under `save.group.id`. It never replaces one: an id that
  /// is taken is `group_exists`.
  virtual Result<void> add(const Save& save, const std::string& secret_hash);

  /// Lets `change` edit the group as it is now, which another process may just have changed.
  Result<Group> update(const std::string& id, const std::function<Result<void>(Group&)>& change);

  /// Counts `game` unless its key is already counted, and gives the group as it then stands.
  /// `folder` is the campaign that the shell read: if the game is of it, the group notes its files.
  Result<Group> count(const std::string& id, const FinishedGame& game,
                      const Campaign* folder = nullptr);

  /// Takes back the scorepad game with this key. One that is already gone is no error.
  Result<Group> undo(const std::string& id, const std::string& key);

  /// Replaces the files of the group's own campaign, provided that they read as one. With no files,
  /// the group goes back to the usual campaign. Its standing and past games stay in any case.
  Result<Group> set_files(const std::string& id, std::vector<CampaignFile> files,
                          const KeysByFile& vouched = {});

  /// Everything about the group, for `write_save`.
  Result<Save> save_of(const std::string& id);

  /// As `export_save`. It holds only a few games at a time.
  Result<ExportedSave> export_of(const std::string& id, std::size_t max_bytes = kMaxSaveBytes);

  /// What a group's own files read as.
  Result<Campaign> read_own(std::vector<CampaignFile> files) { return own_.read(std::move(files)); }

 protected:
  /// Runs `work`, which only reads, on one state of the store.
  virtual Result<void> consistently(const Work& work) { return atomically(work); }
  virtual Result<void> insert_group(const Group& group, const std::string& secret_hash) = 0;
  virtual Result<void> put_group(const Group& group) = 0;
  virtual Result<void> append_game(const std::string& id, const PastGame& game) = 0;
  virtual Result<void> erase_game(const std::string& id, int serial) = 0;
  virtual Result<void> put_files(const std::string& id, const std::vector<CampaignFile>& files) = 0;
  /// Up to `limit` games after `serial`, oldest first, with their records.
  virtual Result<std::vector<PastGame>> games_after(const std::string& id, int serial,
                                                    int limit) = 0;

 private:
  CampaignCache own_;
};

Error no_such_group();
Error group_exists();

}  // namespace sambiki
