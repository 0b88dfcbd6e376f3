#include <gtest/gtest.h>

#include "service/test_service.hpp"

namespace sambiki {
namespace {

class CoachRoutes : public ServiceTest {
 protected:
  /// For each seat, whether a review leaves out its faults.
  static Json withheld(const Answer& review) {
    Json seats;
    for (const Json& player : review.body.at("players")) seats.push_back(player["private"]);
    return seats;
  }
};

TEST_F(CoachRoutes, ThePlanIsTheSameForEveryAskerAndEveryDeal) {
  const Party party = start({{"scenario", 3}});
  const Json plan = call("GET", party.path + "/plan").body;
  EXPECT_EQ(plan["needs"], Json({2, 2, 2}));
  EXPECT_EQ(act(party, 1, "GET", "/plan").body, plan);
  EXPECT_EQ(call("GET", start({{"scenario", 3}}).path + "/plan").body, plan);

  for (int plays = 0; plays < 3; ++plays) move(party);
  EXPECT_EQ(call("GET", party.path + "/plan?round=1").body, plan);
  EXPECT_EQ(call("GET", party.path + "/plan").body["round"], 2);
  EXPECT_EQ(call("GET", party.path + "/plan?round=7").refusal(), "400 bad_request");
  EXPECT_EQ(call("GET", start({{"scenario", 2}}).path + "/plan").body["hopeless"], true);
}

TEST_F(CoachRoutes, APersonsFaultsGoOnlyToThatPerson) {
  const Party party = start({{"scenario", 1}, {"seats", {"human", "random", "human"}}});
  const Json ended = finish(party);
  const std::string path = "/api/games/" + ended["game_id"].get<std::string>() + "/review";
  const std::string proven = path + "?room=" + ended["code"].get<std::string>();
  EXPECT_EQ(withheld(call("GET", path)), Json({true, false, true}));
  EXPECT_EQ(call("GET", proven).refusal(), "401 token_required");
  const Answer own = call("GET", proven, {}, party.tokens[2]);
  EXPECT_EQ(withheld(own), Json({true, false, false}));
  for (const Json& step : own.body["steps"]) {
    EXPECT_EQ(step.contains("why"), step["kind"] == "move" && step["seat"] != 0) << step;
  }
  EXPECT_EQ(call("POST", "/api/reviews?partners=0,2", ended["record"]).status, 200);
  EXPECT_EQ(call("POST", "/api/reviews?partners=3", ended["record"]).refusal(), "400 bad_request");
  EXPECT_EQ(call("GET", "/api/games/none/review").refusal(), "404 no_such_game");
}

}  // namespace
}  // namespace sambiki
