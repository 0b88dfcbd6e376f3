#pragma once

#include <cstddef>
#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "campaign/campaign.hpp"
#include "campaign/group.hpp"
#include "campaign/packed_games.hpp"
#include "campaign/past_game.hpp"

namespace sambiki {

inline constexpr int kSaveFormat = 2;
inline constexpr std::size_t kMaxSaveBytes = std::size_t{32} * 1024 * 1024;
/// Of a group's settings and standing as JSON. They are read at every request.
inline constexpr std::size_t kMaxGroupBytes = std::size_t{512} * 1024;

/// All of one group but its secret.
struct Save {
  Group group;
  std::vector<PastGame> games = {};  ///< Oldest first.
  std::vector<CampaignFile> files = {};
  PackedGames packed = {};  ///< In place of `games`, if they were read from rows.

  [[nodiscard]] std::size_t size() const { return games.size() + packed.size(); }
  [[nodiscard]] PastGame game(std::size_t place) const {
    return games.empty() ? packed.at(place) : games.at(place);
  }
};

/// The export format: one JSON file, with a line for each game.
std::string write_save(const Save& save);

struct ExportedSave {
  std::string text;
  int games_left_out = 0;
};

/// The next few games after a serial, with their records.
using GamesAfter = std::function<Result<std::vector<PastGame>>(int serial)>;

/// The same for a history of any length, made to fit what `read_save` takes. If need be its games
/// are packed, and if even that is too much the oldest are left out. The standing is always whole.
Result<ExportedSave> export_save(const Group& group, const std::vector<CampaignFile>& files,
                                 const GamesAfter& games_after, std::size_t max_bytes);

/// Reads that file in any encoding that `decode_text` knows. Besides the faults of `parse_json`,
/// it refuses with `not_a_save`, `save_newer`, or `save_damaged` and the field at fault.
Result<Save> read_save(std::string_view bytes, std::size_t max_bytes = kMaxSaveBytes);

}  // namespace sambiki
