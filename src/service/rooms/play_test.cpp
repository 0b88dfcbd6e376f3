#include <set>

#include "service/test_service.hpp"

namespace sambiki {
namespace {

using RoomPlay = ServiceTest;

TEST_F(RoomPlay, StartsWhenEveryHumanSeatIsTaken) {
  Party party = open({{"scenario", 3}, {"seats", {"human", "random", "human"}}});
  sit(party, "Ana");
  EXPECT_EQ(state(party, 0)["phase"], "lobby");
  EXPECT_EQ(state(party, 0)["names"], Json({"Ana", "random", nullptr}));
  EXPECT_EQ(state(party, 0)["legal"], Json::array());
  EXPECT_EQ(act(party, 0, "POST", "/moves", {{"turn", 0}, {"move", {{"play", "b1"}}}}).refusal(),
            "409 not_playing");

  sit(party, "Rui");
  EXPECT_EQ(state(party, 2)["seat"], 2);
  EXPECT_FALSE(state(party, 0)["legal"].empty());
  EXPECT_TRUE(state(party, 2)["legal"].empty());
  EXPECT_EQ(call("POST", party.path + "/seats", {{"name", "Eva"}}).refusal(), "409 room_full");
}

TEST_F(RoomPlay, APersonAndTwoBotsFinishWithOnePushForEachMove) {
  const Party party = start({{"scenario", 1}, {"seats", {"human", "random", "beginner"}}});
  const auto socket = listen(party, 0);
  const Json end = finish(party);

  EXPECT_EQ(end["result"], "won");
  ASSERT_EQ(socket->states.size(), 19U);
  for (int turn = 0; turn <= 18; ++turn) EXPECT_EQ(Json::parse(socket->states[turn])["turn"], turn);
  EXPECT_EQ(socket->last(), state(party, 0));
}

TEST_F(RoomPlay, ThreeBotsPlayByThemselves) {
  const Party party = open({{"scenario", 2}, {"seats", {"random", "random", "random"}}});
  EXPECT_EQ(state(party)["result"], "lost");
}

TEST_F(RoomPlay, BotsSpendNoBananaOnAGameThatIsSafe) {
  const Json scenario = Json::parse(R"({"format": 1, "name": "Safe",
    "bananas": {"uses": ["trump", "reroll", "show"]}, "goal": [{"who": "any", "at_least": 1}]})");
  const Party party = open({{"scenario", scenario}, {"seats", {"random", "random", "random"}}});
  EXPECT_EQ(state(party)["result"], "won");
  EXPECT_EQ(state(party)["table"]["bananas"]["pool"], 3);
}

TEST_F(RoomPlay, ADoubleClickPlaysOnce) {
  const Party party = start({{"scenario", 3}});
  const Json move = next_move(party).second;
  const auto first = send("POST", party.path + "/moves", move, party.tokens[0]);
  const auto second = send("POST", party.path + "/moves", move, party.tokens[0]);
  platform.settle();

  EXPECT_EQ(first->status, 200);
  EXPECT_EQ(second->refusal(), "409 stale_turn");
  EXPECT_EQ(state(party)["turn"], 1);
}

TEST_F(RoomPlay, ARefusedMoveNamesItsCauseAndChangesNothing) {
  const Party party = start({{"scenario", 1}});
  const Party other = start({{"scenario", 1}});
  const Json before = state(party, 0);
  const Json good = next_move(party).second;
  const auto refusal = [&](const Json& body, const std::string& token) {
    return call("POST", party.path + "/moves", body, token).refusal();
  };
  const auto with = [&](const char* pointer, const Json& value) {
    Json changed = good;
    changed[Json::json_pointer(pointer)] = value;
    return refusal(changed, party.tokens[0]);
  };

  EXPECT_EQ(refusal(good, ""), "401 token_required");
  EXPECT_EQ(refusal(good, other.tokens[0]), "401 bad_token");
  EXPECT_EQ(refusal(good, party.tokens[1]), "403 not_your_turn");
  EXPECT_EQ(with("/move/seat", 1), "403 not_your_turn");
  EXPECT_EQ(with("/turn", 7), "409 stale_turn");
  EXPECT_EQ(with("/turn", -1), "409 stale_turn");
  EXPECT_EQ(with("/move/banana", true), "422 trump_not_allowed");
  EXPECT_EQ(with("/move", {{"say", "want"}}), "422 play_due");
  EXPECT_EQ(with("/move/play", "x9").substr(0, 3), "422");
  EXPECT_EQ(with("/turn", "soon"), "400 bad_request");
  EXPECT_EQ(with("/move", nullptr), "400 bad_request");
  EXPECT_EQ(refusal("{\"turn\":", party.tokens[0]), "400 bad_json");
  EXPECT_EQ(refusal("[]", party.tokens[0]), "400 bad_request");
  EXPECT_EQ(state(party, 0), before);
}

TEST_F(RoomPlay, ABadRequestOpensNoRoom) {
  const auto refusal = [&](const Json& changes) {
    Json body = {{"scenario", 1}, {"seats", {"human", "human", "human"}}};
    body.merge_patch(changes);
    return call("POST", "/api/rooms", body).refusal();
  };
  EXPECT_EQ(refusal({{"scenario", 4}}), "422 no_such_scenario");
  EXPECT_EQ(refusal({{"scenario", nullptr}}), "400 bad_request");
  EXPECT_EQ(refusal({{"scenario", "../../scenarios/01.toml"}}), "400 bad_request");
  EXPECT_EQ(refusal({{"scenario", {{"format", 1}, {"nmae", "x"}}}}), "422 unknown_key");
  EXPECT_EQ(refusal({{"seats", {"human", "human"}}}), "400 bad_request");
  EXPECT_EQ(refusal({{"seats", {"human", "human", "genius"}}}), "422 unknown_bot");
  EXPECT_EQ(refusal({{"first", 3}}), "400 bad_request");
  EXPECT_EQ(refusal({{"bananas", 4}}), "400 bad_request");
  EXPECT_EQ(rooms.commits, 0);
}

TEST_F(RoomPlay, NamesComeBackAsTypedAfterARestart) {
  for (const char* name :
       {"João", "さる", "🐒", "<b>Ana</b>", "👨‍👩‍👧", "\"); DROP TABLE\\"}) {
    Party party = open({{"scenario", 1}, {"seats", {"human", "human", "human"}}});
    sit(party, name);
    restart();
    EXPECT_EQ(state(party)["names"][0], name);
  }
}

TEST_F(RoomPlay, ABadNameTakesNoSeat) {
  const Party party = open({{"scenario", 1}, {"seats", {"human", "human", "human"}}});
  for (const std::string& name :
       {std::string(" "), std::string("a\x1b[2J"), std::string(41, 'a')}) {
    EXPECT_EQ(call("POST", party.path + "/seats", {{"name", name}}).refusal(), "422 bad_name");
  }
  EXPECT_EQ(state(party)["version"], 0);
}

TEST_F(RoomPlay, ACodeMayBeTypedLoosely) {
  const std::string code = state(start({{"scenario", 1}}))["code"];
  std::string loose = code.substr(0, 2) + "-" + code.substr(2, 2) + "%20" + code.substr(4);
  loose[0] = static_cast<char>(loose[0] - 'A' + 'a');
  EXPECT_EQ(call("GET", "/api/rooms/" + loose).body["code"], code);
}

TEST_F(RoomPlay, TwoTabsShowOneSeatInStep) {
  const Party party = start({{"scenario", 3}});
  const auto first = listen(party, 1);
  const auto second = listen(party, 1);
  finish(party);
  EXPECT_EQ(first->last()["seat"], 1);
  EXPECT_EQ(first->states, second->states);
}

TEST_F(RoomPlay, ARematchKeepsSeatsAndOptions) {
  const Party party = start(
      {{"scenario", 3}, {"first", 2}, {"bananas", 1}, {"seats", {"random", "human", "human"}}});
  EXPECT_EQ(act(party, 1, "POST", "/ready", {{"game", 1}}).refusal(), "409 not_over");
  const Json end = finish(party);
  restart();

  EXPECT_EQ(act(party, 1, "POST", "/ready", {{"game", 1}}).body["phase"], "over");
  const Json again = act(party, 2, "POST", "/ready", {{"game", 1}}).body;
  EXPECT_EQ(again["game"], 2);
  EXPECT_GT(again["turn"], end["turn"]);
  EXPECT_EQ(again["seats"], end["seats"]);
  EXPECT_EQ(again["number"], 3);
  EXPECT_EQ(again["view"]["first"], 2);
  EXPECT_EQ(again["view"]["bananas"], 1);
  EXPECT_FALSE(again.contains("record"));
  EXPECT_EQ(act(party, 2, "POST", "/ready", {{"game", 1}}).refusal(), "409 stale_game");
}

TEST_F(RoomPlay, TheHostPicksTheNextScenarioAndAllAgreeAfresh) {
  const Party party = start({{"scenario", 1}});
  finish(party);
  act(party, 1, "POST", "/ready", {{"game", 1}});
  EXPECT_EQ(act(party, 1, "PUT", "/next", {{"scenario", 2}}).refusal(), "403 not_host");
  const Json picked = act(party, 0, "PUT", "/next", {{"scenario", 2}}).body;
  EXPECT_EQ(picked["next"]["number"], 2);
  EXPECT_EQ(picked["seats"][1]["ready"], false);

  restart();
  all_ready(party);
  EXPECT_EQ(state(party)["briefing"]["name"]["en"], "Hopeless");
}

TEST_F(RoomPlay, LotsCanFallOnAnySeat) {
  std::set<int> firsts;
  for (int room = 0; room < 15; ++room) {
    firsts.insert(state(start({{"scenario", 1}, {"first", "lots"}}))["view"]["first"].get<int>());
  }
  EXPECT_EQ(firsts.size(), 3U);
}

TEST_F(RoomPlay, ATableMayStopOnceAGoalHasFailed) {
  const Party hopeful = start({{"scenario", 1}});
  EXPECT_EQ(act(hopeful, 0, "POST", "/stop").refusal(), "409 not_doomed");

  const Party party = start({{"scenario", 2}});
  for (int play = 0; play < 3; ++play) move(party);
  const Json end = act(party, 1, "POST", "/stop").body;
  EXPECT_EQ(end["result"], "lost");
  EXPECT_EQ(end["stopped"], true);
  for (const int seat : {0, 1, 2}) EXPECT_TRUE(state(party, seat)["legal"].empty());
  EXPECT_EQ(call("GET", "/api/games/" + end["game_id"].get<std::string>()).body["stopped"], true);
}

TEST_F(RoomPlay, APracticeGameBranchesAndReturnsToItsBranch) {
  const Json record = finish(start({{"scenario", 3}}))["record"];
  const Json kept(record["events"].begin(), record["events"].begin() + 7);
  const Party party = start({{"from", {{"record", record}, {"event", 7}}}});
  for (int game = 0; game < 2; ++game) {
    EXPECT_EQ(state(party)["practice"], true);
    EXPECT_EQ(state(party)["view"]["events"].size(), 7U);
    const Json events = finish(party)["record"]["events"];
    EXPECT_EQ(Json(events.begin(), events.begin() + 7), kept);
    all_ready(party);
  }

  const auto from = [&](std::size_t event) {
    return call("POST", "/api/rooms",
                {{"seats", {"human", "human", "human"}},
                 {"from", {{"record", record}, {"event", event}}}})
        .refusal();
  };
  EXPECT_EQ(from(record["events"].size()), "422 game_over");
  EXPECT_EQ(from(record["events"].size() + 1), "400 bad_request");
}

}  // namespace
}  // namespace sambiki
