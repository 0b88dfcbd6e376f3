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
