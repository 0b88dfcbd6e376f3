#include "campaign/memory_group_store.hpp"

#include <algorithm>
#include <cstddef>
#include <utility>

namespace sambiki {

Result<MemoryGroupStore::Entry*> MemoryGroupStore::find(const std::string& id) {
  for (Entry& entry : entries_) {
    if (entry.save.group.id == id) return &entry;
  }
  return fail(no_such_group());
}

Result<MemoryGroupStore::Entry*> MemoryGroupStore::touch(const std::string& id) {
  auto entry = find(id);
  if (entry) changed_.insert(id);
  return entry;
}

std::set<std::string> MemoryGroupStore::take_changed() { return std::exchange(changed_, {}); }

Result<std::vector<Group>> MemoryGroupStore::groups() {
  std::vector<Group> all;
  all.reserve(entries_.size());
  for (const Entry& entry : entries_) all.push_back(entry.save.group);
  return all;
}

Result<Group> MemoryGroupStore::group(const std::string& id) {
  return find(id).map([](const Entry* entry) { return entry->save.group; });
}

Result<std::string> MemoryGroupStore::secret_hash(const std::string& id) {
  return find(id).map([](const Entry* entry) { return entry->secret_hash; });
}

Result<std::vector<PastGame>> MemoryGroupStore::games(const std::string& id, int before,
                                                      int limit) {
  return find(id).map([&](const Entry* entry) {
    const std::vector<PastGame>& all = entry->save.games;
    std::vector<PastGame> page;
    int serial = std::min(before - 1, static_cast<int>(all.size()));
    for (; serial >= 1 && static_cast<int>(page.size()) < limit; --serial) {
      page.push_back(all[static_cast<std::size_t>(serial - 1)]);
      page.back().game.record.clear();
    }
    return page;
  });
}

Result<std::optional<PastGame>> MemoryGroupStore::game(const std::string& id,
                                                       const std::string& key) {
  return find(id).map([&](const Entry* entry) -> std::optional<PastGame> {
    for (const PastGame& past : entry->save.games) {
      if (past.game.key == key) return past;
    }
    return std::nullopt;
  });
}

Result<std::vector<PastGame>> MemoryGroupStore::games_after(const std::string& id, int serial,
                                                            int limit) {
  return find(id).map([&](const Entry* entry) {
    const std::vector<PastGame>& all = entry->save.games;
    const auto first = all.begin() + std::min<std::ptrdiff_t>(serial, all.end() - all.begin());
    return std::vector(first, first + std::min<std::ptrdiff_t>(limit, all.end() - first));
  });
}

Result<std::vector<CampaignFile>> MemoryGroupStore::files(const std::string& id) {
  return find(id).map([](const Entry* entry) { return entry->save.files; });
}

Result<void> MemoryGroupStore::remove(const std::string& id) {
  return touch(id).map(
      [&](const Entry* entry) { entries_.erase(entries_.begin() + (entry - entries_.data())); });
}

Result<void> MemoryGroupStore::insert_group(const Group& group, const std::string& secret_hash) {
  if (find(group.id)) return fail(group_exists());
  entries_.push_back({Save{group}, secret_hash});
  changed_.insert(group.id);
  return {};
}

Result<void> MemoryGroupStore::put_group(const Group& group) {
  return touch(group.id).map([&](Entry* entry) { entry->save.group = group; });
}

Result<void> MemoryGroupStore::append_game(const std::string& id, const PastGame& game) {
  return touch(id).map([&](Entry* entry) { entry->save.games.push_back(game); });
}

Result<void> MemoryGroupStore::erase_game(const std::string& id, int serial) {
  return touch(id).map([&](Entry* entry) {
    std::vector<PastGame>& all = entry->save.games;
    all.erase(all.begin() + (serial - 1));
  });
}

Result<void> MemoryGroupStore::put_files(const std::string& id,
                                         const std::vector<CampaignFile>& files) {
  return touch(id).map([&](Entry* entry) {
    std::vector<CampaignFile>& kept = entry->save.files;
    kept = files;
    std::sort(kept.begin(), kept.end(),
              [](const CampaignFile& a, const CampaignFile& b) { return a.name < b.name; });
  });
}

}  // namespace sambiki
