#include "service/test_service.hpp"

namespace sambiki {
namespace {

class Thinking : public ServiceTest {
 protected:
  /// Scenarios that differ for each `variant`, and that every way of playing wins.
  static Json upload(int variant) {
    return {{"format", 1},
            {"name", "Mine"},
            {"odds", {{"back", 100 + variant}, {"standing", 1}, {"side", 1}, {"upside-down", 1}}},
            {"goal", {{{"who", "team"}, {"at_least", 6}}}}};
  }

  /// Opens a room of three bots, and lets them play as far as the platform allows.
  Party bots_play(const Json& scenario, const char* bot) {
    return open({{"scenario", scenario}, {"seats", {bot, bot, bot}}});
  }

  bool over(const Party& party) { return state(party)["phase"] == "over"; }
};

TEST_F(Thinking, ATeamsPreparationHoldsUpOnlyItsOwnTables) {
  ASSERT_TRUE(over(bots_play(1, "team")));
  platform.held = Queue::teams;
  const Party waiting = bots_play(2, "team");
  EXPECT_TRUE(over(bots_play(1, "team")));
  EXPECT_TRUE(over(bots_play(2, "partner")));
  EXPECT_TRUE(over(bots_play(upload(0), "partner")));
  EXPECT_EQ(state(waiting)["turn"], 0);
  platform.held.reset();
  platform.settle();
  EXPECT_TRUE(over(waiting));
}

TEST_F(Thinking, PastTheLimitOfTeamsAPartnerPlays) {
  platform.held = Queue::teams;
  for (std::size_t variant = 0; variant < limits.teams_waiting; ++variant) {
    // Tables of one scenario wait together, and count once.
    for (int table = 0; table < 2; ++table) {
      EXPECT_FALSE(over(bots_play(upload(static_cast<int>(variant)), "team")));
    }
  }
  EXPECT_TRUE(platform.warnings.empty());
  EXPECT_TRUE(over(bots_play(1, "team")));
  EXPECT_EQ(platform.warnings.at(0), "bots_overloaded");
}

TEST_F(Thinking, UploadsAskForBoundedWorkAndNeverTouchTheCampaignsCache) {
  limits.uploads_waiting = 2;
  restart();
  platform.held = Queue::upload_partners;
  std::vector<Party> tables{bots_play(upload(0), "partner"), bots_play(upload(1), "partner")};
  EXPECT_TRUE(platform.warnings.empty());
  tables.push_back(bots_play(upload(2), "partner"));
  EXPECT_TRUE(over(tables.back()));
  EXPECT_EQ(platform.warnings.at(0), "bots_overloaded");
  const Party person = start({{"scenario", upload(3)}});
  EXPECT_EQ(act(person, 0, "GET", "/hint").refusal(), "429 busy");

  platform.held.reset();
  platform.settle();
  for (const Party& table : tables) EXPECT_TRUE(over(table));
  EXPECT_EQ(act(person, 0, "GET", "/hint").status, 200);
  EXPECT_EQ(bots.size(), 0U);
}

TEST_F(Thinking, UploadsHoldOneThreadToBeMadeWhileTheCampaignGoesAhead) {
  platform.held = Queue::upload_partners;
  for (int variant = 0; variant < 5; ++variant) bots_play(upload(variant), "partner");
  EXPECT_TRUE(over(bots_play(1, "partner")));
}

TEST_F(Thinking, AllTablesHintsAndReviewsOfAScenarioShareOneBot) {
  const Party first = bots_play(1, "partner");
  bots_play(1, "partner");
  EXPECT_EQ(act(start({{"scenario", 1}}), 0, "GET", "/hint").status, 200);
  EXPECT_EQ(call("POST", "/api/reviews", state(first)["record"]).status, 200);
  EXPECT_EQ(bots.size(), 1U);
}

TEST_F(Thinking, AHintIsALegalMoveForTheSeatToMoveAndChangesNothing) {
  Party party = open({{"scenario", 1}, {"seats", {"human", "human", "human"}}});
  sit(party);
  EXPECT_EQ(act(party, 0, "GET", "/hint").refusal(), "409 not_playing");
  sit(party);
  sit(party);
  EXPECT_EQ(call("GET", party.path + "/hint").refusal(), "401 token_required");
  EXPECT_EQ(act(party, 1, "GET", "/hint").refusal(), "403 not_your_turn");

  const Json before = state(party, 0);
  const auto asked = send("GET", party.path + "/hint", {}, party.tokens[0]);
  EXPECT_EQ(asked->status, 0) << "it was worked out on the service's thread";
  platform.settle();
  const Json& hint = asked->body;
  EXPECT_EQ(hint["chance"], 1);
  EXPECT_EQ(hint["options"].size(), before["legal"].size());
  EXPECT_NE(hint["why"]["en"], hint["why"]["pt-BR"]);
  EXPECT_EQ(state(party, 0), before);
  const Json advised = {{"turn", hint["turn"]}, {"move", hint["move"]}};
  EXPECT_EQ(act(party, 0, "POST", "/moves", advised).status, 200);
}

TEST_F(Thinking, AReviewTakesALegalRecordAndHoldsUpNoTable) {
  Json record = finish(start({{"scenario", 1}}))["record"];
  platform.held = Queue::reviews;
  const auto asked = send("POST", "/api/reviews", record);
  EXPECT_TRUE(over(bots_play(1, "partner")));
  EXPECT_EQ(asked->status, 0);
  platform.held.reset();
  platform.settle();
  EXPECT_EQ(asked->body["start"], 1);
  EXPECT_EQ(asked->body["steps"].back()["round"], 6);
  EXPECT_TRUE(asked->body["costliest"].is_null());

  record["events"].erase(2);
  EXPECT_EQ(call("POST", "/api/reviews", record).refusal(), "422 not_your_turn");
  EXPECT_EQ(call("POST", "/api/reviews", "{").status, 400);
}

}  // namespace
}  // namespace sambiki
