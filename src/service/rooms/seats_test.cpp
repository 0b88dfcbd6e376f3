#include "service/test_service.hpp"

namespace sambiki {
namespace {

/// Three people, each with a socket.
class RoomSeats : public ServiceTest {
 protected:
  void leave(int seat) {
    sockets.at(seat).reset();
    wait(4);
  }
  Json chair(int seat) { return state(party)["seats"][seat]; }

  Party party = start({{"scenario", 1}});
  std::array<std::unique_ptr<Socket>, 3> sockets{listen(party, 0), listen(party, 1),
                                                 listen(party, 2)};
};

TEST_F(RoomSeats, TheOthersSeeWhoIsAwayButNotAReload) {
  wait(60);
  sockets[1].reset();
  wait(1);
  sockets[1] = listen(party, 1);
  wait(5);
  EXPECT_EQ(sockets[0]->states.size(), 1U);

  leave(1);
  EXPECT_EQ(sockets[0]->last()["seats"][1]["away"], true);
  sockets[1] = listen(party, 1);
  EXPECT_EQ(sockets[0]->last()["seats"][1]["away"], false);
}

TEST_F(RoomSeats, ClosingOneOfTwoTabsIsNotLeaving) {
  const auto other_tab = listen(party, 1);
  leave(1);
  EXPECT_EQ(chair(1)["away"], false);
}

TEST_F(RoomSeats, AProgramThatPollsIsPresent) {
  leave(1);
  state(party, 1);
  wait(29);
  EXPECT_EQ(chair(1)["away"], false);
  wait(1);
  EXPECT_EQ(chair(1)["away"], true);
}

TEST_F(RoomSeats, ABotStandsInUntilThePersonReturns) {
  leave(1);
  move(party);
  EXPECT_EQ(act(party, 2, "PUT", "/seats/1/stand-in").refusal(), "403 not_host");
  EXPECT_EQ(act(party, 0, "PUT", "/seats/1/stand-in", {{"bot", "random"}}).status, 200);
  EXPECT_EQ(state(party)["table"]["to_move"], 2);
  EXPECT_EQ(chair(1)["stand_in"], "random");

  sockets[1] = listen(party, 1);
  EXPECT_EQ(sockets[1]->last()["seats"][1]["stand_in"], nullptr);
  EXPECT_EQ(finish(party)["result"], "won");
}

TEST_F(RoomSeats, AStandInsMoveIsDroppedIfTheSeatIsTakenBackFirst) {
  platform.held = Queue::moves;
  act(party, 0, "PUT", "/seats/0/stand-in", {{"bot", "random"}});
  act(party, 0, "DELETE", "/seats/0/stand-in");
  platform.held.reset();
  platform.settle();
  EXPECT_EQ(state(party)["turn"], 0);
}

TEST_F(RoomSeats, AStandInSparesTheRestFromWaitingForAnAbsentPerson) {
  finish(party);
  leave(2);
  act(party, 0, "POST", "/ready", {{"game", 1}});
  EXPECT_EQ(act(party, 1, "POST", "/ready", {{"game", 1}}).body["game"], 1);
  EXPECT_EQ(act(party, 0, "PUT", "/seats/2/stand-in", {{"bot", "random"}}).body["game"], 2);
}

TEST_F(RoomSeats, TheHostsPartPassesToSomeoneWhoIsPresent) {
  leave(1);
  leave(0);
  EXPECT_EQ(state(party)["host"], 0);
  wait(15);
  EXPECT_EQ(state(party)["host"], 2);
}

TEST_F(RoomSeats, AHostWhoComesBackIsHostAgain) {
  leave(0);
  wait(20);
  leave(1);
  wait(20);
  EXPECT_EQ(state(party)["host"], 2);
  restart();
  EXPECT_EQ(state(party, 1)["host"], 2);
  EXPECT_EQ(listen(party, 0)->last()["host"], 0);
}

TEST_F(RoomSeats, PresenceDoesNotFollowTheWallClock) {
  platform.set_wall_clock_back(std::chrono::hours(1));
  leave(1);
  EXPECT_EQ(chair(1)["away"], true);
}

TEST_F(RoomSeats, AStandInThatWasAskedForOutlastsADrop) {
  act(party, 1, "PUT", "/seats/1/stand-in", {{"bot", "random"}});
  leave(1);
  restart();
  EXPECT_EQ(listen(party, 1)->last()["seats"][1]["stand_in"], "random");
}

TEST_F(RoomSeats, AGlanceIsNoReturn) {
  leave(1);
  act(party, 0, "PUT", "/seats/1/stand-in", {{"bot", "random"}});
  const Json before = state(party);
  EXPECT_EQ(act(party, 1, "GET", "/glance").body["people"].size(), 3U);
  wait(2);
  EXPECT_EQ(state(party), before);
  EXPECT_EQ(call("GET", party.path + "/glance").refusal(), "401 bad_token");
}

TEST_F(RoomSeats, ASeatThatMovesLeavesNothingOnTheOldDevice) {
  const std::string token(32, 'n');
  const Json hand = state(party, 1)["view"];
  EXPECT_EQ(act(party, 1, "PUT", "/token", {{"token", "short"}}).refusal(), "400 bad_request");
  EXPECT_EQ(act(party, 1, "PUT", "/token", {{"token", party.tokens[2]}}).status, 400);
  EXPECT_EQ(act(party, 1, "PUT", "/token", {{"token", token}}).body["seat"], nullptr);
  EXPECT_EQ(sockets[1]->ended, "bad_token");
  EXPECT_EQ(act(party, 1, "DELETE", "/seats/1").refusal(), "401 bad_token");
  EXPECT_EQ(call("GET", party.path, {}, token).body["view"], hand);
}

TEST_F(RoomSeats, NobodyDisplacesAClaim) {
  leave(1);
  const Json ask = {{"name", "Rui"}, {"token", std::string(32, 'r')}};
  const std::string path = party.path + "/seats/1/claim";
  const Json asked = call("POST", path, ask).body;
  EXPECT_EQ(call("POST", path, {{"name", "Rui"}}).refusal(), "409 seat_claimed");
  EXPECT_EQ(call("POST", path, ask).body, asked);
  EXPECT_EQ(chair(1)["claim"]["id"], asked["id"]);
}

TEST_F(RoomSeats, SittingDownAgainWithTheSameTokenTakesNoSecondSeat) {
  const Party lobby = open({{"scenario", 1}, {"seats", {"human", "human", "random"}}});
  const Json ask = {{"name", "Rui"}, {"unique_name", true}, {"token", std::string(32, 'r')}};
  const auto first = send("POST", lobby.path + "/seats", ask);
  EXPECT_EQ(call("POST", lobby.path + "/seats", ask).body, first->body);
  EXPECT_EQ(first->status, 201);
  EXPECT_EQ(state(lobby)["phase"], "lobby");
}

TEST_F(RoomSeats, ANameMustShowAndMayBeAskedToDiffer) {
  Party lobby = open({{"scenario", 1}, {"seats", {"human", "human", "human"}}});
  sit(lobby, "Jo\u00E3o");
  const auto sit_as = [&](const char* name, bool unique) {
    return call("POST", lobby.path + "/seats", {{"name", name}, {"unique_name", unique}});
  };
  EXPECT_EQ(sit_as(" JOA\u0303O", true).refusal(), "409 name_taken");
  EXPECT_EQ(sit_as("\u200E", false).refusal(), "422 bad_name");
  EXPECT_EQ(sit_as("Jo\u00E3o", false).status, 201);
}

TEST_F(RoomSeats, AfterARestartPeopleGetTimeToComeBack) {
  restart();
  const auto socket = listen(party, 1);
  wait(20);
  EXPECT_EQ(socket->states.size(), 1U);
  wait(30);
  EXPECT_EQ(socket->last()["host"], 1);
}

TEST_F(RoomSeats, WhoeverLeavesForGoodLosesTheSeatToABot) {
  EXPECT_EQ(act(party, 0, "DELETE", "/seats/1").refusal(), "409 not_away");
  platform.held = Queue::moves;
  const Json after = act(party, 0, "DELETE", "/seats/0").body;
  EXPECT_EQ(after["seat"], nullptr);
  EXPECT_EQ(after["host"], 1);
  EXPECT_EQ(after["seats"][0]["player"], "partner");
  EXPECT_EQ(sockets[0]->ended, "bad_token");
  EXPECT_EQ(sockets[0]->states.size(), 1U);
  EXPECT_EQ(act(party, 0, "GET", "").refusal(), "401 bad_token");
}

TEST_F(RoomSeats, AnotherDeviceTakesASeatBackWithTheHostsLeave) {
  const auto claim = [&] { return call("POST", party.path + "/seats/1/claim", {{"name", "Rui"}}); };
  const auto answer = [&](int by, const Json& id, bool allow) {
    return act(party, by, "PUT", "/seats/1/claim", {{"id", id}, {"allow", allow}});
  };
  const auto look = [&](const Json& token) { return call("GET", party.path, {}, token); };
  EXPECT_EQ(claim().refusal(), "409 not_away");
  const Json hand = state(party, 1)["view"];
  leave(1);

  const Json refused = claim().body["token"];
  const Json first_id = chair(1)["claim"]["id"];
  EXPECT_EQ(look(refused).refusal(), "403 claim_pending");
  EXPECT_EQ(answer(0, first_id, false).status, 200);
  EXPECT_EQ(look(refused).refusal(), "401 bad_token");

  const Json allowed = claim().body["token"];
  EXPECT_EQ(answer(0, first_id, true).refusal(), "409 no_such_claim");
  EXPECT_EQ(answer(2, chair(1)["claim"]["id"], true).refusal(), "403 not_host");
  EXPECT_EQ(answer(0, chair(1)["claim"]["id"], true).status, 200);
  EXPECT_EQ(look(allowed).body["view"], hand);
  EXPECT_EQ(chair(1)["away"], false);
  EXPECT_EQ(state(party, 1)["view"], hand);
}

TEST_F(RoomSeats, TheHostGivesSeatsToBotsAndOpensThemAgain) {
  Party lobby = open({{"scenario", 1}, {"seats", {"human", "human", "random"}}});
  sit(lobby);
  EXPECT_EQ(act(lobby, 0, "PUT", "/seats/0", {{"player", "random"}}).refusal(), "409 seat_taken");
  EXPECT_EQ(act(lobby, 0, "PUT", "/seats/3", {{"player", "random"}}).status, 404);
  act(lobby, 0, "PUT", "/seats/2", {{"player", "human"}});
  const auto sit_at = [&](int seat) {
    return call("POST", lobby.path + "/seats", {{"name", "Rui"}, {"seat", seat}});
  };
  EXPECT_EQ(sit_at(0).refusal(), "409 seat_taken");
  EXPECT_EQ(sit_at(2).body["seat"], 2);
  EXPECT_EQ(act(lobby, 0, "PUT", "/seats/1", {{"player", "beginner"}}).body["phase"], "playing");
}

TEST_F(RoomSeats, OfTwoWhoRaceForTheLastSeatOneGetsIt) {
  const Party lobby = open({{"scenario", 1}, {"seats", {"human", "random", "random"}}});
  const auto first = send("POST", lobby.path + "/seats", {{"name", "Ana"}});
  const auto second = send("POST", lobby.path + "/seats", {{"name", "Rui"}});
  platform.settle();
  EXPECT_EQ(first->status, 201);
  EXPECT_EQ(second->refusal(), "409 room_full");
}

TEST_F(RoomSeats, ReactionsAreFixedWordsAndCannotFloodTheTable) {
  const auto react = [&](const char* word) {
    return act(party, 1, "POST", "/reactions", {{"reaction", word}});
  };
  react("oops");
  const Json seen = sockets[2]->last();
  EXPECT_EQ(seen["reactions"][0]["reaction"], "oops");
  EXPECT_EQ(seen["reactions"][0]["seat"], 1);
  EXPECT_EQ(seen["turn"], 0);
  EXPECT_EQ(react("I have no grey").refusal(), "400 bad_request");

  for (int more = 0; more < 8; ++more) EXPECT_EQ(react("laugh").status, 200);
  EXPECT_EQ(react("laugh").refusal(), "429 too_many_requests");
  EXPECT_EQ(state(party)["reactions"].size(), 4U);
}

}  // namespace
}  // namespace sambiki
