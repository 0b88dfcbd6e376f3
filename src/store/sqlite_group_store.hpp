#pragma once

#include "campaign/group_store.hpp"
#include "store/database.hpp"

namespace sambiki {

/// Groups in the data folder's database. Any thread may call it, and a call made inside a
/// `Database::write` on the same database joins that transaction.
///
/// A group is added and removed a few games at a time, so that rooms are saved meanwhile. All that
/// time its secret's digest is "-", which hides it.
class SqliteGroupStore : public GroupStore {
 public:
  explicit SqliteGroupStore(Database& database) : database_(database) {}

  Result<std::vector<Group>> groups() override;
  Result<Group> group(const std::string& id) override;
  Result<std::string> secret_hash(const std::string& id) override;
  Result<std::vector<PastGame>> games(const std::string& id, int before, int limit) override;
  Result<std::optional<PastGame>> game(const std::string& id, const std::string& key) override;
  Result<std::vector<CampaignFile>> files(const std::string& id) override;
  Result<void> remove(const std::string& id) override;
  Result<void> atomically(const Work& work) override;
  Result<void> add(const Save& save, const std::string& secret_hash) override;

  /// Deletes what a crash left of a group that was being added or removed. For a server's start.
  Result<void> drop_unfinished();

 protected:
  Result<void> consistently(const Work& work) override;
  Result<void> insert_group(const Group& group, const std::string& secret_hash) override;
  Result<void> put_group(const Group& group) override;
  Result<void> append_game(const std::string& id, const PastGame& game) override;
  Result<void> erase_game(const std::string& id, int serial) override;
  Result<void> put_files(const std::string& id, const std::vector<CampaignFile>& files) override;
  Result<std::vector<PastGame>> games_after(const std::string& id, int serial, int limit) override;

 private:
  Database& database_;
};

}  // namespace sambiki
