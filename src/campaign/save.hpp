#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

#include "campaign/campaign.hpp"
#include "campaign/group.hpp"
#include "campaign/past_game.hpp"

namespace sambiki {

inline constexpr int kSaveFormat = 2;
/// Room for well over 10,000 games with their records.
inline constexpr std::size_t kMaxSaveBytes = std::size_t{32} * 1024 * 1024;
/// Of a group's settings and standing as JSON. They are read at every request.
inline constexpr std::size_t kMaxGroupBytes = std::size_t{512} * 1024;

/// All of one group but its secret.
struct Save {
  Group group;
  std::vector<PastGame> games = {};  ///< Oldest first.
  std::vector<CampaignFile> files = {};
};

/// The export format: one JSON file, with a line for each game.
std::string write_save(const Save& save);

/// The same, made to fit what `read_save` takes. If need be, the oldest games lose their records,
/// and then their places in the list, and the file says how many. The standing is always whole.
std::string export_save(Save save, std::size_t max_bytes = kMaxSaveBytes);

/// Reads that file in any encoding that `decode_text` knows. Besides the faults of `parse_json`,
/// it refuses with `not_a_save`, `save_newer`, or `save_damaged` and the field at fault.
Result<Save> read_save(std::string_view bytes, std::size_t max_bytes = kMaxSaveBytes);

}  // namespace sambiki
