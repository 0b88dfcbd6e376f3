#include "campaign/manifest.hpp"

#include <algorithm>
#include <utility>

#include <nlohmann/json.hpp>

#include "core/try.hpp"
#include "notation/field.hpp"
#include "notation/text.hpp"

namespace sambiki {
namespace {

constexpr int kLastNumber = static_cast<int>(kMaxCampaignFiles);

/// A chapter that starts past the last scenario is left out, and is no error: removing a scenario's
/// file must not make the rest unplayable.
std::vector<Chapter> read_chapters(const Field& list, int scenarios) {
  std::vector<Chapter> chapters;
  int previous = 0;
  for (const Field& field : list.items()) {
    const Fields fields =
        field.table(spellings(Keywords<5>{"title", "story", "art", "starts_at", "ending"}));
    const Field& start = fields.need("starts_at");
    Chapter chapter{.title = read_text(fields.need("title"), kMaxNameLength),
                    .starts_at = start.integer(1, kLastNumber)};
    if (const Field* story = fields.find("story"))
      chapter.story = read_text(*story, kMaxStoryLength);
    if (const Field* art = fields.find("art")) chapter.art = art->word<ChapterArt>();
    if (const Field* ending = fields.find("ending")) chapter.ending = ending->boolean();
    if (previous == 0 ? chapter.starts_at != 1 : chapter.starts_at <= previous) {
      start.refuse(error_of("bad_chapter"));
    }
    previous = chapter.starts_at;
    if (chapter.starts_at <= scenarios) chapters.push_back(std::move(chapter));
  }
  return chapters;
}

}  // namespace

Result<Campaign> with_manifest(Campaign campaign, std::string_view bytes) {
  if (bytes.size() > kMaxScenarioBytes) return fail(too_large(kMaxScenarioBytes));
  LineMap lines;
  const auto json =
      decode_text(bytes).and_then([&](const auto& text) { return parse_toml_text(text, lines); });
  SAMBIKI_TRY(json);

  return attempt([&] {
    const Field root(*json, "the manifest", &lines);
    check_format(root);
    const Fields fields = root.table(spellings(Keywords<4>{"format", "name", "quick", "chapter"}));
    if (const Field* name = fields.find("name")) campaign.name = read_text(*name, kMaxNameLength);
    if (const Field* quick = fields.find("quick")) {
      campaign.quick = std::min(quick->integer(1, kLastNumber), campaign.size());
    }
    if (const Field* chapters = fields.find("chapter")) {
      campaign.chapters = read_chapters(*chapters, campaign.size());
    }
    return std::move(campaign);
  });
}

}  // namespace sambiki
