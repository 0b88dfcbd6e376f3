#include "campaign/campaign_cache.hpp"

#include <string>
#include <utility>

namespace sambiki {
namespace {

constexpr std::size_t kCachedCampaignBytes = std::size_t{32} << 20U;

/// A file is held as text and as a scenario, whose goals may take more room than their text.
std::size_t held_bytes(const std::vector<CampaignFile>& files) {
  std::size_t bytes = 4096;
  for (const CampaignFile& file : files) bytes += 2048 + 4 * file.text.size();
  return bytes;
}

}  // namespace

std::shared_ptr<const CampaignCache::Entry> CampaignCache::find(
    const std::vector<CampaignFile>& files) {
  const std::lock_guard lock(mutex_);
  for (auto entry = entries_.begin(); entry != entries_.end(); ++entry) {
    if ((*entry)->files != files) continue;
    entries_.splice(entries_.begin(), entries_, entry);
    return entries_.front();
  }
  return nullptr;
}

Result<Campaign> CampaignCache::read(std::vector<CampaignFile> files) {
  if (const auto known = find(files)) return known->campaign;
  Result<Campaign> campaign = read_campaign(std::string(kOwnCampaign), files);
  if (!campaign) return campaign;

  const std::size_t bytes = held_bytes(files);
  auto entry = std::make_shared<const Entry>(Entry{std::move(files), *campaign, bytes});
  const std::lock_guard lock(mutex_);
  entries_.push_front(std::move(entry));
  for (bytes_ += bytes; bytes_ > kCachedCampaignBytes; entries_.pop_back()) {
    bytes_ -= entries_.back()->bytes;
  }
  return campaign;
}

}  // namespace sambiki
