#include <algorithm>
#include <fstream>
#include <iterator>
#include <optional>
#include <set>
#include <string>
#include <utility>
#include <vector>

#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include "campaign/challenge_games.hpp"
#include "campaign/daily.hpp"
#include "campaign/journey.hpp"
#include "campaign/save.hpp"
#include "campaign/stars.hpp"
#include "campaign/test_campaign.hpp"
#include "core/rng.hpp"
#include "notation/scenario.hpp"

namespace sambiki {
namespace {

Date day(const char* text) { return must(read_date(text)); }

std::string campaign_fixture(const std::string& name) {
  std::ifstream file(SAMBIKI_SOURCE_DIR "/src/campaign/fixtures/" + name);
  return {std::istreambuf_iterator<char>(file), {}};
}

TEST(Dates, OnlyARealDayInOneSpellingIsRead) {
  EXPECT_EQ(day("2027-01-04").weekday(), 0);
  EXPECT_EQ((day("2028-02-28") + 1).text(), "2028-02-29");
  for (const char* text : {"2027-02-29", "2027-13-01", "2027-1-31", "31-01-2027", "2027/01/31",
                           "0000-01-01", "2027-01-31T00:00", "+027-01-31", "", "today"}) {
    EXPECT_EQ(code_of(read_date(text)), "bad_date") << text;
  }
}

TEST(Dates, EachHasADealFromTheFirstToTheLast) {
  std::set<std::string> rules;
  for (int later = 0; later < 28; ++later) {
    rules.insert(rules_digest(*daily_deal(day("2027-01-01") + later).setup.scenario));
  }
  EXPECT_EQ(rules.size(), 28U);
  EXPECT_FALSE(daily_deal(day("0001-01-01")).setup.scenario->goals.empty());
  EXPECT_FALSE(daily_deal(day("9999-12-31")).setup.scenario->goals.empty());
}

TEST(Calendars, KeepEachDatesFirstResultInWhateverOrderTheyCome) {
  Rng rng(1);
  Calendar calendar;
  const Date start = day("2027-12-20");
  std::vector<std::optional<DayResult>> firsts(80);
  for (int game = 0; game < 150; ++game) {
    const int at = rng.below(80);
    const DayResult result = rng.below(2) == 0 ? DayResult{DayEnding::won, rng.below(4), 0}
                                               : DayResult{DayEnding::lost, 0, rng.below(6)};
    calendar.note(start + at, result);
    if (!firsts.at(at)) firsts.at(at) = result;
  }
  int run = 0;
  int best = 0;
  for (int at = 0; at < 80; ++at) {
    EXPECT_EQ(calendar.on(start + at), firsts.at(at));
    run = firsts.at(at) ? run + 1 : 0;
    best = std::max(best, run);
  }
  EXPECT_EQ(calendar.best_streak(), best);
}

TEST(Calendars, AStreakLastsUntilADayHasPassedUnplayed) {
  Calendar calendar;
  for (const char* date : {"2027-12-30", "2028-01-01", "2027-12-31"}) calendar.note(day(date), {});
  EXPECT_EQ(calendar.streak(day("2028-01-01")), 3);
  EXPECT_EQ(calendar.streak(day("2028-01-02")), 3);
  EXPECT_EQ(calendar.streak(day("2028-01-03")), 0);
  EXPECT_EQ(calendar.streak(day("2027-12-31")), 3) << "after flying west";
}

/// The tower's next floor, with `spent` bananas spent on it.
FinishedGame tower_result(Group& group, bool won, int spent) {
  auto& next = group.challenges.tower.next;
  if (!next) next = KeptMission{must(read_scenario(scenario_text("Floor")))};
  const GameSlot slot = must(mission_game(group, Challenge::tower)).slot;
  return {.key = "floor", .slot = slot, .won = won, .bananas_left = slot.bananas - spent};
}

TEST(Tower, GetsHarderWithEachWinAndCarriesBananasAsTheRulebookDoes) {
  Group group;
  const MissionRun& run = group.challenges.tower;
  EXPECT_EQ(code_of(mission_game(group, Challenge::tower)), "mission_due");
  const double foot = rate_due(group.challenges, Challenge::tower);
  const FinishedGame first = tower_result(group, true, 3);
  must(count_game(group, first));
  EXPECT_EQ(std::pair(run.won, run.bananas), std::pair(1, 1));
  EXPECT_LT(rate_due(group.challenges, Challenge::tower), foot);

  must(count_game(group, tower_result(group, false, 0)));
  EXPECT_EQ(std::pair(run.won, run.bananas), std::pair(1, 2));
  EXPECT_TRUE(run.next) << "a lost floor is played again";
  must(count_game(group, first));
  EXPECT_EQ(run.won, 1) << "a second table won the floor below";
  EXPECT_TRUE(group.standings.empty());
}

TEST(Stars, AreForAWinWithoutHelpAndThenForAccuracy) {
  const Campaign campaign = test_campaign(2);
  Group group;
  const auto stars_after = [&](bool won, bool unaided, int accuracy) {
    FinishedGame game = next_result(group, campaign, Mode::single, won);
    game.conduct = {.people = {Seat::zero}, .unaided = unaided};
    must(count_game(group, game));
    log_review(group, game, accuracy, {});
    log_review(group, game, 100, {});
    return Journey(group, campaign).stars(1);
  };
  EXPECT_EQ(stars_after(false, true, 100), 0);
  EXPECT_EQ(stars_after(true, false, 100), 1);
  EXPECT_EQ(stars_after(true, true, kStarAccuracy - 1), 2);
  EXPECT_EQ(stars_after(true, true, kStarAccuracy), 3);
  EXPECT_EQ(stars_after(true, false, 0), 3);
  EXPECT_EQ(Journey(group, campaign).stars(2), 0);
}

TEST(Stars, AWinFromBeforeThemHasItsFirst) {
  const Save save = must(read_save(campaign_fixture("export-format-1.json")));
  EXPECT_EQ(save.group.standing("own").stars("one"), 1);
  EXPECT_EQ(save.group.challenges, Challenges{});
}

TEST(Keepsakes, ComeBackFromAnExportAsTheyWere) {
  const std::string file = campaign_fixture("export-challenges.json");
  const Save save = must(read_save(file));
  const Challenges& challenges = save.group.challenges;
  EXPECT_EQ(challenges.calendar.on(day("2027-01-02")), (DayResult{DayEnding::won, 1, 0}));
  EXPECT_EQ(challenges.calendar.best_streak(), 3);
  EXPECT_EQ(challenges.tower.next->percent, 84);
  EXPECT_THAT(challenges.puzzles, testing::ElementsAre("feast-7"));
  EXPECT_EQ(save.group.standing("builtin").stars("01-a.toml"), 3);
  EXPECT_EQ(save.group.logbook.finds.at(0).points, 31);
  EXPECT_EQ(Json::parse(write_save(save)), Json::parse(file));
}

TEST(Keepsakes, ThatAreDamagedAreRefusedByName) {
  const std::vector<std::pair<std::string, Json>> faults = {
      {"/challenges/calendar/0/month", "2027-13"},
      {"/challenges/calendar/0/days", "zz"},
      {"/challenges/calendar/0/days", std::string(32, 'a')},
      {"/challenges/calendar/0/days", ""},
      {"/challenges/begun/0/date", "soon"},
      {"/challenges/tower/bananas", 4},
      {"/challenges/tower/next/scenario/goal", 1},
      {"/challenges/puzzles", std::vector<std::string>(kMostPuzzlesSolved + 1, "a")},
      {"/logbook/games/0/people/0", nullptr},
      {"/logbook/games/0/accuracy", 101},
      {"/logbook/finds/0/seat", 3},
      {"/standings/0/tallies/0/stars", 4}};
  for (const auto& [pointer, value] : faults) {
    Json json = Json::parse(campaign_fixture("export-challenges.json"));
    json[Json::json_pointer("/group" + pointer)] = value;
    const auto read = read_save(json.dump());
    ASSERT_EQ(code_of(read), "save_damaged") << pointer;
    EXPECT_THAT(read.error().message, testing::HasSubstr(pointer.substr(1, 7))) << pointer;
  }
}

}  // namespace
}  // namespace sambiki
