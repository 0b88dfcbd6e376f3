#pragma once

#include <list>
#include <memory>
#include <mutex>
#include <vector>

#include "campaign/campaign.hpp"

namespace sambiki {

/// Remembers what groups' own files read as, since a room asks at each change and 200 files take
/// long to parse. It goes by their contents, so it is never stale. Safe on any threads.
class CampaignCache {
 public:
  /// As `read_campaign(kOwnCampaign, files)`.
  Result<Campaign> read(std::vector<CampaignFile> files);

 private:
  struct Entry {
    std::vector<CampaignFile> files;
    Campaign campaign;
    std::size_t bytes = 0;
  };

  std::shared_ptr<const Entry> find(const std::vector<CampaignFile>& files);

  std::mutex mutex_;
  std::list<std::shared_ptr<const Entry>> entries_;  ///< The most recently used first.
  std::size_t bytes_ = 0;
};

}  // namespace sambiki
