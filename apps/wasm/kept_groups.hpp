#pragma once

#include <map>
#include <string>

#include "campaign/memory_group_store.hpp"
#include "wasm/host.hpp"

namespace sambiki {

/// Groups, each kept whole in the export format.
class KeptGroups : public MemoryGroupStore {
 public:
  explicit KeptGroups(Documents& documents);

  /// For a document that cannot be read, these give the cause. It is left as it is.
  Result<Group> group(const std::string& id) override;
  Result<std::string> secret_hash(const std::string& id) override;

  /// Writes the groups that have changed.
  void flush();

 private:
  Result<void> load(const std::string& id);
  [[nodiscard]] Result<void> readable(const std::string& id) const;

  Documents& documents_;
  std::map<std::string, Error> unreadable_;
};

}  // namespace sambiki
