#include "wasm/kept_groups.hpp"

#include "core/try.hpp"

namespace sambiki {
namespace {

constexpr const char* kGroupPrefix = "group/";
constexpr const char* kSecretPrefix = "group-secret/";

}  // namespace

KeptGroups::KeptGroups(Documents& documents) : documents_(documents) {
  for (const std::string& id : documents_.names(kGroupPrefix)) {
    if (auto loaded = load(id); !loaded) unreadable_.emplace(id, loaded.error());
  }
  take_changed();
}

Result<void> KeptGroups::load(const std::string& id) {
  // What is kept here is whole, and so may be larger than an import.
  constexpr std::size_t kAnySize = std::size_t{1} << 30U;
  auto save = read_save(documents_.read(kGroupPrefix + id).value_or(""), kAnySize);
  SAMBIKI_TRY(save);
  save->group.id = id;
  return add(*save, documents_.read(kSecretPrefix + id).value_or(""));
}

Result<void> KeptGroups::readable(const std::string& id) const {
  const auto fault = unreadable_.find(id);
  if (fault != unreadable_.end()) return fail(fault->second);
  return {};
}

Result<Group> KeptGroups::group(const std::string& id) {
  SAMBIKI_TRY(readable(id));
  return MemoryGroupStore::group(id);
}

Result<std::string> KeptGroups::secret_hash(const std::string& id) {
  SAMBIKI_TRY(readable(id));
  return MemoryGroupStore::secret_hash(id);
}

void KeptGroups::flush() {
  for (const std::string& id : take_changed()) {
    const auto save = save_of(id);
    const auto secret = secret_hash(id);
    if (save && secret) {
      documents_.write(kGroupPrefix + id, write_save(*save));
      documents_.write(kSecretPrefix + id, *secret);
    } else {
      documents_.remove(kGroupPrefix + id);
      documents_.remove(kSecretPrefix + id);
    }
  }
}

}  // namespace sambiki
