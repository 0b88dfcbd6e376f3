#include <fstream>
#include <iterator>

#include "service/rooms/room_document.hpp"
#include "service/test_service.hpp"

namespace sambiki {
namespace {

class RoomSaving : public ServiceTest {
 protected:
  Json for_group(const char* mode) {
    if (!groups.group("lima")) {
      EXPECT_TRUE(groups.add({.group = {.id = "lima", .name = "Lima"}}, platform.hash("secret")));
    }
    return {{"group", {{"id", "lima"}, {"secret", "secret"}}}, {"mode", mode}};
  }

  void play_all_but_the_last_move(const Party& party) {
    for (int play = 0; play < 17; ++play) ASSERT_EQ(move(party).status, 200);
  }
};

TEST_F(RoomSaving, NobodyHearsOfAMoveBeforeItIsOnDisk) {
  const Party party = start({{"scenario", 1}});
  const auto socket = listen(party, 1);
  const auto answer = send("POST", party.path + "/moves", next_move(party).second, party.tokens[0]);

  EXPECT_EQ(answer->status, 0);
  EXPECT_EQ(socket->states.size(), 1U);
  EXPECT_EQ(send("GET", party.path)->body["turn"], 0);
  platform.settle();
  EXPECT_EQ(answer->body["turn"], 1);
  EXPECT_EQ(socket->states.size(), 2U);
}

TEST_F(RoomSaving, ARestartAtAnyMoveChangesNoState) {
  const Party party = start({{"scenario", 3}, {"seats", {"human", "random", "human"}}});
  act(party, 2, "POST", "/reactions", {{"reaction", "good_luck"}});
  while (state(party)["phase"] == "playing") {
    ASSERT_EQ(move(party).status, 200);
    const Json before = {state(party), state(party, 0), state(party, 2)};
    restart();
    ASSERT_EQ(Json({state(party), state(party, 0), state(party, 2)}), before);
  }
}

TEST_F(RoomSaving, ARestartInThePassOrTheDraftChangesNoStateAndUnmasksNothing) {
  const Json scenario = Json::parse(R"({"format": 2, "name": "Chores", "bananas": {"uses": "turn"},
    "table": {"pass": "left", "tells": 1}, "task": [{"goal": {"exactly": "bid"}}]})");
  const Party party = start({{"scenario", scenario}, {"first", 0}});
  std::string phases;
  for (int turn = 0; turn < 13; ++turn) {
    phases += state(party)["table"]["phase"].get<std::string>() + " ";
    ASSERT_EQ(move(party).status, 200);
    const Json before = {state(party), state(party, 0), state(party, 1)};
    restart();
    ASSERT_EQ(Json({state(party), state(party, 0), state(party, 1)}), before);
    EXPECT_EQ(state(party, 1)["view"]["events"][1]["pass"] == "?", turn < 2);
  }
  EXPECT_EQ(phases, "pass pass pass draft draft draft bid talk talk talk play play play ");
  EXPECT_EQ(finish(party)["phase"], "over");
}

TEST_F(RoomSaving, AStateMadeOfKeptPartsIsTheOneThatARestartWritesAfresh) {
  Party party = open({{"scenario", 2}, {"seats", {"human", "human", "random"}}});
  sit(party);
  const auto expect_fresh = [&](const char* after) {
    const Json kept = {state(party), state(party, 0)};
    restart();
    EXPECT_EQ(Json({state(party), state(party, 0)}), kept) << after;
  };
  const auto change = [&](const char* method, const char* route, const Json& body) {
    EXPECT_EQ(act(party, 0, method, route, body).status, 200) << route;
    expect_fresh(route);
  };
  change("POST", "/reactions", {{"reaction", "hello"}});
  sit(party);
  expect_fresh("the deal");
  change("POST", "/reactions", {{"reaction", "oops"}});
  change("POST", "/stop", {});
  change("PUT", "/next", {{"scenario", 3}});
  change("PUT", "/next", {{"scenario", 1}});
  change("POST", "/ready", {{"game", 1}});
  all_ready(party);
  expect_fresh("the next deal");
  EXPECT_EQ(state(party)["briefing"]["name"]["en"], "Sure");
}

TEST_F(RoomSaving, ABotsTurnGoesOnAfterARestart) {
  const Party party = start({{"scenario", 1}, {"seats", {"human", "random", "random"}}});
  platform.held = Queue::moves;
  EXPECT_EQ(move(party).body["table"]["to_move"], 1);
  restart();
  platform.held.reset();
  EXPECT_EQ(listen(party, 0)->last()["table"]["to_move"], 0);
  EXPECT_EQ(finish(party)["result"], "won");
}

TEST_F(RoomSaving, AFullDiskRefusesMovesAndPlayResumesWhenItClears) {
  const Party party = start({{"scenario", 1}, {"seats", {"human", "random", "random"}}});
  const Json before = state(party, 0);
  rooms.full = true;
  const Answer refused = move(party);
  EXPECT_EQ(refused.refusal(), "507 cannot_save");
  EXPECT_EQ(refused.body.dump().find("/home/ana"), std::string::npos);
  EXPECT_EQ(platform.warnings, std::vector<std::string>{"cannot_save"});
  EXPECT_EQ(state(party, 0), before);

  // This time the disk fills while a bot is thinking.
  rooms.full = false;
  platform.held = Queue::moves;
  move(party);
  rooms.full = true;
  platform.held.reset();
  wait(2);
  EXPECT_EQ(state(party)["turn"], 1);
  rooms.full = false;
  wait(1);
  EXPECT_EQ(finish(party)["result"], "won");
}

TEST_F(RoomSaving, MovesInManyRoomsShareACommit) {
  std::vector<std::pair<Party, Json>> waiting;
  for (int room = 0; room < 10; ++room) {
    const Party party = start({{"scenario", 1}});
    waiting.emplace_back(party, next_move(party).second);
  }
  rooms.commits = 0;
  for (const auto& [party, body] : waiting)
    send("POST", party.path + "/moves", body, party.tokens[0]);
  platform.settle();
  EXPECT_EQ(rooms.commits, 2);
  for (const auto& [party, body] : waiting) EXPECT_EQ(state(party)["turn"], 1);
}

TEST_F(RoomSaving, AGroupPlaysScenarioAfterScenario) {
  const Party party = start(for_group("points"));
  const Json won = finish(party);
  EXPECT_EQ(won["group"]["points"], 3 + 1 + 3);
  EXPECT_EQ(won["next"]["number"], 2);
  EXPECT_EQ(act(party, 0, "PUT", "/next", {{"scenario", 3}}).refusal(), "409 group_decides");

  restart();
  all_ready(party);
  EXPECT_EQ(state(party)["number"], 2);
  EXPECT_EQ(state(party)["view"]["first"], won["table"]["tricks"][5]["winner"]);
  for (int play = 0; play < 3; ++play) move(party);
  const Json stopped = act(party, 0, "POST", "/stop").body;
  EXPECT_EQ(stopped["group"]["mode"], "points");
  EXPECT_EQ(stopped["group"]["points"], 6);
  EXPECT_EQ(stopped["next"]["number"], 2);
  EXPECT_EQ(groups.group("lima")->games, 2);
}

TEST_F(RoomSaving, AGroupChoosesItsScenarioInSingleMode) {
  Json request = for_group("single");
  request["scenario"] = 2;
  const Party party = start(request);
  EXPECT_EQ(finish(party)["next"]["number"], 2);
  EXPECT_EQ(act(party, 0, "PUT", "/next", {{"scenario", 9}}).refusal(), "422 no_such_scenario");
  EXPECT_EQ(act(party, 0, "PUT", "/next", {{"scenario", 3}}).body["next"]["number"], 3);
}

TEST_F(RoomSaving, AGameIsCountedOnceAndOnlyWithItsLastMove) {
  const Party party = start(for_group("sequence"));
  play_all_but_the_last_move(party);
  rooms.full = true;
  EXPECT_EQ(move(party).status, 507);
  EXPECT_EQ(groups.group("lima")->games, 0);

  rooms.full = false;
  EXPECT_EQ(move(party).body["result"], "won");
  restart();
  act(party, 0, "POST", "/reactions", {{"reaction", "well_done"}});
  EXPECT_EQ(groups.group("lima")->games, 1);
}

TEST_F(RoomSaving, AGameEndsEvenIfItsGroupWasDeleted) {
  const Party party = start(for_group("sequence"));
  ASSERT_TRUE(groups.remove("lima"));
  const Json end = finish(party);
  EXPECT_EQ(end["result"], "won");
  EXPECT_EQ(end["group_deleted"], true);

  all_ready(party);
  EXPECT_EQ(state(party)["game"], 2);
  EXPECT_EQ(state(party)["number"], end["next"]["number"]);
}

TEST_F(RoomSaving, OnlyItsSecretOpensARoomForAGroup) {
  Json request = for_group("sequence");
  request["seats"] = {"human", "human", "human"};
  request["group"]["secret"] = "guess";
  EXPECT_EQ(call("POST", "/api/rooms", request).body["error"], "bad_secret");
}

TEST_F(RoomSaving, IdleRoomsLeaveMemoryAndComeBack) {
  const Party idle = start(for_group("sequence"));
  const Party watched = start({{"scenario", 1}});
  const auto socket = listen(watched);
  const Json before = finish(idle);
  platform.advance(limits.room_leaves_memory_after);
  wait(2);
  EXPECT_EQ(service->rooms_in_memory(), 1U);
  EXPECT_EQ(state(idle)["record"], before["record"]);
  EXPECT_EQ(state(idle)["group"], before["group"]);
}

TEST_F(RoomSaving, AGamesLinkOutlivesItsRoom) {
  const Party party = start({{"scenario", 1}});
  const Json end = finish(party);
  wait(60);
  platform.advance(limits.room_is_deleted_after);
  wait(2);
  EXPECT_EQ(call("GET", party.path).refusal(), "404 no_such_room");
  const Json game = call("GET", "/api/games/" + end["game_id"].get<std::string>()).body;
  EXPECT_EQ(game["record"], end["record"]);
  EXPECT_EQ(game["names"], end["names"]);
  EXPECT_EQ(call("GET", "/api/games/nothing").refusal(), "404 no_such_game");
}

std::string room_fixture(const std::string& name) {
  std::ifstream file(SAMBIKI_SOURCE_DIR "/src/service/rooms/fixtures/" + name);
  return {std::istreambuf_iterator<char>(file), {}};
}

std::string first_format_room() { return room_fixture("room-1.json"); }

void expect_only_additions(const std::string& before, const std::string& after) {
  for (const Json& change : Json::diff(Json::parse(before), Json::parse(after))) {
    EXPECT_TRUE(change["op"] == "add" || change["path"] == "/format") << change;
  }
}

TEST(RoomDocument, TheFirstFormatStillOpensWithNothingLost) {
  const auto hosted = read_room_document(first_format_room());
  ASSERT_TRUE(hosted) << hosted.error().message;
  EXPECT_EQ(hosted->room.to_move(), Seat::one);
  EXPECT_EQ(hosted->room.bot_to_move(), BotKind::beginner);
  EXPECT_TRUE(hosted->room.seating.chairs[Seat::one].person->stand_in_until_back);
  expect_only_additions(first_format_room(), room_document(*hosted));
}

TEST(RoomDocument, ARoomThatTheFirstReleaseSavedOpens) {
  const std::string saved = room_fixture("room-1.0.0.json");
  const auto hosted = read_room_document(saved);
  ASSERT_TRUE(hosted) << hosted.error().message;
  EXPECT_EQ(hosted->room.player_name(Seat::one), "Bia");
  expect_only_additions(saved, room_document(*hosted));
}

TEST(RoomDocument, ANewerOrDamagedOneIsRefusedWithoutQuotingIt) {
  const auto refusal = [](const char* pointer, const Json& value) {
    Json changed = Json::parse(first_format_room());
    changed[Json::json_pointer(pointer)] = value;
    const auto read = read_room_document(changed.dump());
    EXPECT_EQ(read ? 0 : read.error().message.find("b1"), std::string::npos);
    return read ? "" : read.error().code;
  };
  EXPECT_EQ(refusal("/format", 3), "save_newer");
  EXPECT_EQ(refusal("/seating/chairs", Json::array()), "save_damaged");
  EXPECT_EQ(refusal("/record/events/1/roll/0", "b1 b1 zz"), "save_damaged");
  EXPECT_EQ(refusal("/record/events/2/seat", 2), "save_damaged");
}

}  // namespace
}  // namespace sambiki
