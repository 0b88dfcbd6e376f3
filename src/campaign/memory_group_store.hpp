#pragma once

#include <set>
#include <string>
#include <vector>

#include "campaign/group_store.hpp"

namespace sambiki {

/// Groups in memory, for one thread. To make them last, write `save_of` and `secret_hash` of each
/// id from `take_changed` somewhere, and `add` them again at the next start.
class MemoryGroupStore : public GroupStore {
 public:
  Result<std::vector<Group>> groups() override;
  Result<Group> group(const std::string& id) override;
  Result<std::string> secret_hash(const std::string& id) override;
  Result<std::vector<PastGame>> games(const std::string& id, int before, int limit) override;
  Result<std::optional<PastGame>> game(const std::string& id, const std::string& key) override;
  Result<std::vector<CampaignFile>> files(const std::string& id) override;
  Result<void> remove(const std::string& id) override;

  /// Nothing is rolled back: each change checks all that can fail before its first write.
  Result<void> atomically(const Work& work) override { return work(); }

  /// The ids of the groups added, changed or removed since the last call.
  std::set<std::string> take_changed();

 protected:
  Result<void> insert_group(const Group& group, const std::string& secret_hash) override;
  Result<void> put_group(const Group& group) override;
  Result<void> append_game(const std::string& id, const PastGame& game) override;
  Result<void> erase_game(const std::string& id, int serial) override;
  Result<void> put_files(const std::string& id, const std::vector<CampaignFile>& files) override;
  Result<std::vector<PastGame>> games_after(const std::string& id, int serial, int limit) override;

 private:
  struct Entry {
    Save save;
    std::string secret_hash;
  };

  Result<Entry*> find(const std::string& id);
  Result<Entry*> touch(const std::string& id);

  std::vector<Entry> entries_;
  std::set<std::string> changed_;
};

}  // namespace sambiki
