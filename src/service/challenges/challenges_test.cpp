#include <chrono>
#include <string>
#include <utility>

#include <gmock/gmock.h>

#include "campaign/challenge_games.hpp"
#include "lab/puzzles/puzzle.hpp"
#include "notation/record.hpp"
#include "service/test_service.hpp"

namespace sambiki {
namespace {

class Challenged : public ServiceTest {
 protected:
  Answer group(std::string method, const std::string& route = "", const Json& body = {}) {
    return call(std::move(method), "/api/groups/" + id() + route, body, key["secret"]);
  }
  [[nodiscard]] std::string id() const { return key["id"]; }
  [[nodiscard]] Json table_for(const Json& challenge) const {
    return {{"group", {{"id", key["id"]}, {"secret", key["secret"]}}},
            {"challenge", challenge},
            {"seats", {"human", "random", "random"}}};
  }
  Party daily(const char* date = "2027-01-04") {
    return start(table_for({{"kind", "daily"}, {"date", date}}));
  }
  Json games() { return group("GET").body["games"]; }

  Json key = call("POST", "/api/groups", {{"name", "Lima"}}).body;
};

TEST_F(Challenged, TheFirstTryAtADailyDealCountsAndTheRestArePractice) {
  const Party party = daily();
  EXPECT_EQ(group("GET", "/daily/2027-01-04").body["begun"], true);
  EXPECT_EQ(group("GET", "/daily/2027-01-04/partner").refusal(), "409 not_over");
  EXPECT_EQ(call("GET", party.path + "/partner").refusal(), "409 not_over");
  move(party);
  restart();
  const Json first = finish(party);
  const Json result = first["challenge"]["result"];
  EXPECT_EQ(result["ending"], first["result"]);

  all_ready(party);
  EXPECT_EQ(state(party)["practice"], true);
  const Json second = finish(party);
  EXPECT_EQ(second["record"]["events"][1], first["record"]["events"][1]);
  EXPECT_EQ(games(), 1);
  const Json page = group("GET", "/daily/2027-01-04?today=2027-01-05").body;
  EXPECT_EQ(page["month"][3]["result"], result);
  EXPECT_EQ(page["streak"], 1);

  const Json partners = group("GET", "/daily/2027-01-04/partner").body;
  EXPECT_EQ(partners["record"]["events"][1], first["record"]["events"][1]);
  EXPECT_EQ(call("GET", party.path + "/partner").body, partners);
}

TEST_F(Challenged, ASecondDeviceGoesOnWithTheSameTryAndOnlyOneResultCounts) {
  const Party phone = daily();
  move(phone);
  const Party tablet = daily();
  EXPECT_EQ(state(tablet, 0)["view"], state(phone, 0)["view"]);
  EXPECT_EQ(act(phone, 0, "GET", "/glance").body["outdated"], true);
  const Json result = finish(tablet)["challenge"]["result"];
  EXPECT_EQ(finish(phone)["challenge"]["result"], result);
  EXPECT_EQ(games(), 1);
}

TEST_F(Challenged, LeavingUsesUpTheFirstTryAndNoClockMovesAResult) {
  const Party party = daily();
  platform.set_wall_clock_back(std::chrono::hours(72));
  act(party, 0, "DELETE", "/seats/0");
  finish(daily("2027-01-03"));
  const Json page = group("GET", "/daily/2027-01-04?today=2027-01-03").body;
  EXPECT_EQ(page["result"]["ending"], "left");
  EXPECT_EQ(page["streak"], 2);
}

TEST_F(Challenged, WhatIsNoChallengeIsRefused) {
  EXPECT_EQ(group("GET", "/daily/2027-02-30").refusal(), "400 bad_date");
  EXPECT_EQ(group("GET", "/daily/2027-02-03?today=soon").refusal(), "400 bad_date");
  EXPECT_EQ(group("POST", "/mission", {{"percent", "hard"}}).status, 400);
  EXPECT_EQ(call("GET", "/api/puzzles/none").refusal(), "404 no_such_puzzle");
  const auto opening = [&](const Json& body) { return call("POST", "/api/rooms", body); };
  EXPECT_EQ(opening(table_for({{"kind", "daily"}})).status, 400);
  EXPECT_EQ(opening(table_for({{"kind", "tower"}})).refusal(), "409 mission_due");
  Json alone = table_for({{"kind", "tower"}});
  alone.erase("group");
  EXPECT_EQ(opening(alone).status, 400);
}

// Inventing is slow, so the mission is put in place. The browser's tests climb a real tower.
TEST_F(Challenged, AWonFloorLeadsToTheNextOnceThatIsInvented) {
  const auto put = [&](int number) {
    ASSERT_TRUE(groups.update(id(), [&](Group& changed) {
      changed.challenges.tower.next = KeptMission{campaign.find(number)->scenario, 99, 3};
      changed.challenges.missions.next = changed.challenges.tower.next;
      return Result<void>();
    }));
  };
  put(1);
  EXPECT_EQ(group("POST", "/tower", Json::object()).body["percent"], 99);
  EXPECT_EQ(group("POST", "/mission", {{"percent", 75}}).body["percent"], 99);
  const Party party = start(table_for({{"kind", "tower"}}));
  platform.held = Queue::reviews;
  const Json won = finish(party);
  EXPECT_EQ(won["challenge"]["won"], 1);
  EXPECT_EQ(won["next"], nullptr);

  put(2);
  platform.held.reset();
  platform.settle();
  EXPECT_EQ(state(party)["next"]["briefing"]["name"]["en"], "Floor 2: Hopeless");
  all_ready(party);
  restart();
  EXPECT_EQ(finish(party)["next"]["briefing"]["name"]["en"], "Floor 2: Hopeless");
  EXPECT_EQ(group("GET", "/logbook").body["floors"], 1);
}

TEST_F(Challenged, APuzzleIsSolvedByItsAnswerAloneAndCanBePlayedOut) {
  const Puzzle& puzzle = puzzles().front();
  const auto answer = [&](const Move& move) {
    JsonWriter out;
    write_move(out.begin_object().key("move"), move);
    return group("POST", "/puzzles/" + puzzle.id, out.end_object().take());
  };
  const Json shown = call("GET", "/api/puzzles/" + puzzle.id).body["state"];
  EXPECT_THAT(shown["table"]["seats"][1]["hand"].dump(),
              testing::Not(testing::ContainsRegex("[1-4]")));
  EXPECT_EQ(answer(Move::bid(kPuzzleSeat, 1)).status, 422);
  EXPECT_EQ(answer(puzzle.obvious).body["right"], false);
  EXPECT_EQ(group("GET", "/puzzles").body[0]["solved"], false);
  EXPECT_EQ(answer(puzzle.answer).body["right"], true);
  EXPECT_EQ(group("GET", "/puzzles").body[0]["solved"], true);

  const Party party = start({{"puzzle", puzzle.id}, {"seats", {"human", "random", "random"}}});
  EXPECT_EQ(state(party, 0)["table"], shown["table"]);
  EXPECT_EQ(finish(party)["phase"], "over");
}

TEST_F(Challenged, AHintCostsTheLaterStarsEvenAcrossARestart) {
  Json request = table_for({});
  request.erase("challenge");
  request.update(Json{{"mode", "single"}, {"scenario", 1}});
  const Party party = start(request);
  EXPECT_EQ(act(party, 0, "POST", "/stars").refusal(), "409 not_over");
  EXPECT_EQ(act(party, 0, "GET", "/hint").status, 200);
  restart();
  finish(party);
  EXPECT_EQ(act(party, 0, "POST", "/stars").body["stars"], 1);

  all_ready(party);
  const std::string game = finish(party)["game_id"];
  EXPECT_EQ(group("GET").body["campaign"]["scenarios"][0]["stars"], 2);
  EXPECT_EQ(group("POST", "/logbook/" + game).body["stars"], 3);
  EXPECT_EQ(group("GET").body["campaign"]["scenarios"][0]["stars"], 3);
}

TEST_F(Challenged, AnImportedGroupHasAllThatTheExportedOneHad) {
  const Party party = daily();
  finish(party);
  EXPECT_EQ(act(party, 0, "POST", "/stars").body["stars"], 0);
  const auto keepsakes = [&] {
    return Json{group("GET", "/daily/2027-01-04").body, group("GET", "/logbook").body};
  };
  const Json before = keepsakes();
  EXPECT_EQ(before[1]["games"][0]["reviewed"], true);
  key = call("POST", "/api/groups/import", group("GET", "/export").body).body;
  EXPECT_EQ(keepsakes(), before);
  EXPECT_EQ(state(daily())["practice"], true);
}

}  // namespace
}  // namespace sambiki
