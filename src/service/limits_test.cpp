#include "service/test_service.hpp"

namespace sambiki {
namespace {

class ServiceLimit : public ServiceTest {
 protected:
  Answer open_another() {
    return call("POST", "/api/rooms", {{"scenario", 1}, {"seats", {"human", "human", "human"}}});
  }
};

TEST_F(ServiceLimit, AGuesserLearnsNothingButKeepsTheRoomsThatItKnew) {
  const Party secret = start({{"scenario", 1}});
  client = "192.0.2.66";
  const Party own = start({{"scenario", 1}});
  for (int guess = 0; guess < 50; ++guess) {
    ASSERT_EQ(call("GET", "/api/rooms/BBBBBB").refusal(), "404 no_such_room");
  }
  EXPECT_EQ(call("GET", "/api/rooms/BBBBBB").refusal(), "429 too_many_guesses");
  EXPECT_EQ(call("GET", secret.path).refusal(), "429 too_many_guesses");
  EXPECT_EQ(call("POST", secret.path + "/seats", {{"name", "Eva"}}).status, 429);
  EXPECT_EQ(listen(secret)->ended, "too_many_guesses");

  EXPECT_EQ(call("GET", own.path).status, 200);
  EXPECT_EQ(act(secret, 0, "GET", "").status, 200);
  wait(1);
  EXPECT_EQ(call("GET", "/api/rooms/BBBBBB").status, 404);
}

TEST_F(ServiceLimit, OneClientCannotOpenRoomsWithoutEnd) {
  limits.new_rooms = {.burst = 2, .per_second = 1};
  restart();
  EXPECT_EQ(open_another().status, 201);
  EXPECT_EQ(open_another().status, 201);
  EXPECT_EQ(open_another().refusal(), "429 too_many_rooms");
  client = "192.0.2.2";
  EXPECT_EQ(open_another().status, 201);
}

TEST_F(ServiceLimit, AFullServerSetsIdleRoomsAsideButNotWatchedOnes) {
  limits.rooms_in_memory = 2;
  restart();
  const Party idle = start({{"scenario", 1}});
  const auto first = listen(start({{"scenario", 1}}));
  auto second = listen(start({{"scenario", 1}}));
  EXPECT_EQ(service->rooms_in_memory(), 2U);
  EXPECT_EQ(open_another().refusal(), "429 too_many_rooms");

  second.reset();
  wait(1);
  EXPECT_EQ(finish(idle)["result"], "won");
}

TEST_F(ServiceLimit, ACrowdOfSpectatorsLocksNoPlayerOut) {
  limits.watchers_per_seat = 1;
  restart();
  const Party party = start({{"scenario", 1}});
  const auto spectator = listen(party);
  EXPECT_EQ(listen(party)->ended, "busy");
  EXPECT_EQ(listen(party, 0)->states.size(), 1U);
}

TEST_F(ServiceLimit, ARoomsQueueOfChangesIsBounded) {
  const Party party = open({{"scenario", 1}, {"seats", {"human", "human", "human"}}});
  const auto sit_down = [&] { return send("POST", party.path + "/seats", {{"name", "Ana"}}); };
  for (std::size_t sent = 0; sent < limits.waiting_changes_per_room; ++sent) sit_down();
  EXPECT_EQ(sit_down()->refusal(), "429 busy");
}

TEST_F(ServiceLimit, LargeAndDeepBodiesAreRefused) {
  EXPECT_EQ(call("POST", "/api/rooms", std::string(Router::kUsualBodyLimit + 1, ' ')).refusal(),
            "413 too_large");
  EXPECT_EQ(call("POST", "/api/rooms", std::string(100'000, '[')).refusal(), "422 too_deep");
}

TEST_F(ServiceLimit, UnknownRoutesAndMethodsAreToldApart) {
  EXPECT_EQ(call("GET", "/api/rooms").refusal(), "405 method_not_allowed");
  for (const char* path : {"", "/api", "/api/rooms/", "/api/rooms/A/B", "api/server"}) {
    EXPECT_EQ(call("GET", path).refusal(), "404 no_such_route") << path;
  }
  EXPECT_EQ(call("GET", "/api/scenarios?x=1").body.size(), 3U);
}

TEST_F(ServiceLimit, OneClientCannotQueueUpAllTheThinking) {
  const Json record = finish(start({{"scenario", 1}}))["record"];
  for (std::size_t sent = 0; sent < limits.questions.per_client; ++sent) {
    send("POST", "/api/replays", record);
  }
  EXPECT_EQ(send("POST", "/api/replays", record)->refusal(), "429 busy");
  client = "192.0.2.2";
  EXPECT_EQ(call("POST", "/api/replays", record).status, 200);
}

TEST(RateLimit, RefillsUpToItsBurstAndSurvivesAClockSetBack) {
  using std::chrono::seconds;
  RateLimiter limiter({.burst = 2, .per_second = 1});
  EXPECT_TRUE(limiter.take("a", seconds(100)));
  EXPECT_TRUE(limiter.take("a", seconds(50)));
  EXPECT_FALSE(limiter.take("a", seconds(50)));
  limiter.sweep(seconds(50));
  EXPECT_FALSE(limiter.allows("a", seconds(50)));
  EXPECT_TRUE(limiter.take("a", seconds(500)));
  EXPECT_TRUE(limiter.take("a", seconds(500)));
  EXPECT_FALSE(limiter.take("a", seconds(500)));
}

}  // namespace
}  // namespace sambiki
