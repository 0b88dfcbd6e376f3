#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "campaign/file_names.hpp"
#include "core/error.hpp"
#include "core/text.hpp"
#include "rules/scenario.hpp"

namespace sambiki {

inline constexpr std::size_t kMaxCampaignFiles = 200;
inline constexpr std::size_t kMaxCampaignBytes = std::size_t{512} * 1024;

/// One file of a campaign's folder. The shells read folders; this library sees only their contents.
struct CampaignFile {
  std::string name;  ///< Without its folder, such as "05-fair-shares.toml".
  std::string text;  ///< The bytes as they were saved.

  bool operator==(const CampaignFile&) const = default;
};

struct CampaignScenario {
  int number = 1;
  std::string key;  ///< The file's name without its number and ending.
  std::string file;
  Scenario scenario;
  std::string rules = {};  ///< Its `rules_digest`.
};

/// The landscape that the map draws for a chapter.
enum class ChapterArt : std::uint8_t {
  orchard,
  mizaru,
  kikazaru,
  iwazaru,
  summit,
  river,
  market,
  shore,
  storm,
  spring
};

constexpr auto keywords(ChapterArt /*type*/) {
  return std::to_array<std::string_view>({"orchard", "mizaru", "kikazaru", "iwazaru", "summit",
                                          "river", "market", "shore", "storm", "spring"});
}

struct Chapter {
  Text title;
  Text story = {};
  ChapterArt art = ChapterArt::orchard;
  int starts_at = 1;
  bool ending = false;  ///< Its last scenario ends a journey, as the campaign's last always does.
};

struct Campaign {
  std::string id;  ///< A group keeps its progress in each campaign apart, under this.
  Text name = {};  ///< Empty without a manifest.
  std::vector<CampaignScenario> scenarios;  ///< Numbered from 1, and never empty.
  std::vector<Chapter> chapters;            ///< In order; empty without a manifest.
  int quick = 1;                            ///< The number of the quick game.

  [[nodiscard]] int size() const { return static_cast<int>(scenarios.size()); }
  /// Null if there is none.
  [[nodiscard]] const CampaignScenario* find(int number) const;
  /// As `find`, but refuses with `no_such_scenario`.
  [[nodiscard]] Result<const CampaignScenario*> at(int number) const;
};

/// The scenarios of `files` in the order of their names, with numbers in names compared by value
/// ("2-a" before "10-b"), and the chapters of the manifest if there is one. An error names its
/// file.
Result<Campaign> read_campaign(std::string id, std::vector<CampaignFile> files);

/// Our campaign: the files of `scenarios/`, embedded at build time. It parses them at each call.
Result<Campaign> builtin_campaign();

inline constexpr std::string_view kBuiltinCampaign = "builtin";
/// The id of the campaign that a group holds itself.
inline constexpr std::string_view kOwnCampaign = "own";

}  // namespace sambiki
