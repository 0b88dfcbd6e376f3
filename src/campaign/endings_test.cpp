#include <optional>
#include <utility>
#include <vector>

#include <gtest/gtest.h>

#include "campaign/journey.hpp"
#include "campaign/test_campaign.hpp"

namespace sambiki {
namespace {

class TwoJourneys : public testing::Test {
 protected:
  static Campaign of_two_scenarios_each() {
    std::vector<CampaignFile> files = files_named({"1.toml", "2.toml", "3.toml", "4.toml"});
    files.push_back({"campaign.toml", R"(format = 1
      chapter = [{ title = "A", starts_at = 1 },
                 { title = "B", starts_at = 2, art = "summit", ending = true },
                 { title = "C", starts_at = 3, art = "spring" }])"});
    return must(read_campaign("test", std::move(files)));
  }

  std::optional<JourneyEnd> end_after(Mode mode, bool won) {
    must(count_game(group_, next_result(group_, campaign_, mode, won)));
    return end_reached(Journey(group_, campaign_), campaign_, mode);
  }

  static constexpr JourneyEnd kFirst{2, ChapterArt::summit};
  Campaign campaign_ = of_two_scenarios_each();
  Group group_{"id", "Lima"};
};

TEST_F(TwoJourneys, ARunComesToEachEndingInTurn) {
  EXPECT_EQ(end_after(Mode::sequence, true), std::nullopt);
  EXPECT_EQ(end_after(Mode::sequence, true), kFirst);
  EXPECT_EQ(end_after(Mode::sequence, false), kFirst);
  EXPECT_EQ(end_after(Mode::sequence, true), kFirst);
  EXPECT_EQ(end_after(Mode::sequence, true), (JourneyEnd{4, ChapterArt::spring}));
  EXPECT_EQ(end_after(Mode::sequence, true), std::nullopt) << "a new run";
}

TEST_F(TwoJourneys, AMarathonLostInTheSecondKeepsTheFirstsEnding) {
  EXPECT_EQ(end_after(Mode::marathon, true), std::nullopt);
  EXPECT_EQ(end_after(Mode::marathon, true), kFirst);
  EXPECT_EQ(end_after(Mode::marathon, false), kFirst);
  EXPECT_EQ(must(next_game(group_, campaign_, Mode::marathon)).slot.number, 1);
}

}  // namespace
}  // namespace sambiki
