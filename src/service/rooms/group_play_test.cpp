#include "service/test_service.hpp"

namespace sambiki {
namespace {

/// Rooms of one group, whose second scenario is lost whatever anybody does.
class RoomOfAGroup : public ServiceTest {
 protected:
  Json request(const char* mode, const Json& seats = {"human", "random", "random"}) const {
    return {{"group", {{"id", key["id"]}, {"secret", key["secret"]}}},
            {"mode", mode},
            {"seats", seats}};
  }
  Answer group(std::string method, const std::string& route = "", const Json& body = {}) {
    const std::string path = "/api/groups/" + key["id"].get<std::string>();
    return call(std::move(method), path + route, body, key["secret"]);
  }
  Json games() { return group("GET").body["games"]; }
  Json is_outdated(const Party& party) { return act(party, 0, "GET", "/glance").body["outdated"]; }

  Json key = call("POST", "/api/groups", {{"name", "Lima"}}).body;
  const Json three = {"human", "human", "human"};
};

TEST_F(RoomOfAGroup, AGameThatNoPersonFinishesDecidesNothing) {
  for (const auto& [method, route] :
       {std::pair{"DELETE", "/seats/0"}, std::pair{"PUT", "/seats/0/stand-in"}}) {
    const Party party = start(request("marathon"));
    move(party);
    act(party, 0, method, route);
    restart();
    EXPECT_EQ(state(party)["result"], "won");
    EXPECT_EQ(state(party)["abandoned"], true);
    EXPECT_EQ(games(), 0) << route;
  }
}

TEST_F(RoomOfAGroup, AnyViewerIsToldTheChapterOfTheCampaignBeingPlayed) {
  campaign.chapters = {{.title = campaign.find(1)->scenario.name},
                       {.title = {}, .art = ChapterArt::summit, .starts_at = 2}};
  const auto chapter = [&](const Party& party) { return call("GET", party.path).body["chapter"]; };
  const Party party = start(request("sequence"));
  EXPECT_EQ(chapter(party)["art"], "orchard");
  finish(party);
  act(party, 0, "POST", "/ready", {{"game", 1}});
  EXPECT_EQ(chapter(party)["number"], 2);
  EXPECT_EQ(chapter(start({{"scenario", 3}}))["art"], "summit");

  const Json files = {
      {{"name", "1-a.toml"}, {"text", "format=1\nname='A'\ngoal=[{who='team',at_least=6}]"}},
      {{"name", "campaign.toml"},
       {"text", "format=1\nname='B'\nchapter=[{title='C',art='mizaru',starts_at=1}]"}}};
  ASSERT_EQ(group("PUT", "/campaign", {{"files", files}}).status, 200);
  group("PATCH", "", {{"plays_own", true}});
  const Json own = chapter(start(request("sequence")));
  EXPECT_EQ(own["campaign"], "own");
  EXPECT_EQ(own["art"], "mizaru");

  campaign.chapters.clear();
  EXPECT_EQ(chapter(start({{"scenario", 3}})), nullptr);
}

TEST_F(RoomOfAGroup, WaitsWhileAScenarioWithHouseRulesIsScored) {
  const char* const sure = "format=1\nname='A'\ngoal=[{who='team',at_least=6}]";
  const Json files = {
      {{"name", "1-a.toml"}, {"text", sure}},
      {{"name", "2-b.toml"}, {"text", "format=2\nname='B'\nhouse_rules='Sing.'\nbananas.limit=3"}},
      {{"name", "3-c.toml"}, {"text", sure}}};
  ASSERT_EQ(group("PUT", "/campaign", {{"files", files}}).status, 200);
  EXPECT_EQ(
      group("PATCH", "", {{"plays_own", true}}).body["campaign"]["scenarios"][1]["house_rules"],
      true);
  const Party party = start(request("marathon"));
  EXPECT_EQ(finish(party)["next"]["number"], 2);
  EXPECT_EQ(act(party, 0, "POST", "/ready", {{"game", 1}}).refusal(), "422 house_rules");
  EXPECT_EQ(call("POST", "/api/rooms", request("marathon")).refusal(), "422 house_rules");

  const Json entry = {
      {"key", "k"}, {"mode", "marathon"}, {"scenario", 2}, {"won", true}, {"bananas_spent", 3}};
  EXPECT_EQ(group("POST", "/games", entry).body["modes"]["marathon"]["bananas"], 1);
  EXPECT_EQ(act(party, 0, "POST", "/ready", {{"game", 1}}).body["number"], 3);
}

TEST_F(RoomOfAGroup, LeavingDoesNotEscapeALoss) {
  finish(start(request("marathon")));
  const Party party = start(request("marathon"));
  ASSERT_EQ(state(party)["table"]["doomed"], true);
  act(party, 0, "DELETE", "/seats/0");
  EXPECT_EQ(games(), 2);
  EXPECT_EQ(state(party)["group"]["streak"], 0);
}

TEST_F(RoomOfAGroup, AGameCountsIfAPersonTakesItUpAgain) {
  const Party party = start(request("sequence", three));
  for (int seat = 2; seat >= 0; --seat) {
    const std::string route = "/seats/" + std::to_string(seat) + "/stand-in";
    send("PUT", party.path + route, {{"bot", "random"}}, party.tokens.at(seat));
  }
  while (send("GET", party.path)->body["abandoned"] == false) ASSERT_TRUE(platform.step());
  act(party, 1, "DELETE", "/seats/1/stand-in");
  EXPECT_EQ(finish(party)["abandoned"], false);
  EXPECT_EQ(games(), 1);
}

TEST_F(RoomOfAGroup, ALeaverKeepsTheirNameInTheMovesThatTheyMade) {
  Party party = open(request("sequence", {"human", "human", "random"}));
  sit(party, "Ana");
  sit(party, "Bia");
  move(party);
  move(party);
  const Json left = {
      {{"seat", 1}, {"name", "Bia"}, {"events", state(party)["view"]["events"].size()}}};
  act(party, 1, "DELETE", "/seats/1");
  restart();
  const Json end = finish(party);
  const Json stored = call("GET", "/api/games/" + end["game_id"].get<std::string>()).body;
  EXPECT_EQ(end["left"], left);
  EXPECT_EQ(stored["left"], left);
  EXPECT_EQ(stored["names"], Json({"Ana", "Bia", "random"}));
  EXPECT_EQ(group("GET").body["latest"]["names"], stored["names"]);
  EXPECT_EQ(act(party, 0, "POST", "/ready", {{"game", 1}}).body["left"], Json::array());
}

TEST_F(RoomOfAGroup, AGameIsOutdatedOnceTheGroupWouldDealAnother) {
  const Json rolls = {{"back", 7}, {"standing", 3}, {"side", 2}, {"upside-down", 1}};
  ASSERT_EQ(group("PATCH", "", {{"rolls", rolls}}).status, 200);
  const Party party = start(request("points"));
  restart();
  EXPECT_EQ(is_outdated(party), false);
  group("PATCH", "", {{"rolls", nullptr}});
  EXPECT_EQ(is_outdated(party), true);

  const Party another = start(request("points"));
  EXPECT_EQ(is_outdated(another), false);
  finish(start(request("points")));
  EXPECT_EQ(is_outdated(another), true);
}

TEST_F(RoomOfAGroup, ALobbyBeginsTheGameThatIsDueWhenItFills) {
  Party lobby = open(request("sequence"));
  finish(start(request("sequence")));
  sit(lobby);
  EXPECT_EQ(state(lobby)["number"], 2);
  EXPECT_EQ(state(lobby)["briefing"]["name"]["en"], "Hopeless");
}

TEST_F(RoomOfAGroup, EveryTableIsToldAtOnceThatItsGroupIsDeleted) {
  const Party over = start(request("sequence"));
  finish(over);
  const Party playing = start(request("sequence"));
  const Party lobby = open(request("sequence"));
  const auto socket = listen(over, 0);
  ASSERT_EQ(socket->last()["next"]["number"], 2);
  ASSERT_EQ(group("DELETE").status, 200);

  EXPECT_EQ(socket->last()["next"]["number"], 1);
  for (const Party& party : {over, playing, lobby}) {
    EXPECT_EQ(state(party)["group"], nullptr);
    EXPECT_EQ(state(party)["group_deleted"], true);
  }
  EXPECT_EQ(finish(playing)["phase"], "over");
}

TEST_F(RoomOfAGroup, OnceTheGroupIsDeletedOneMayLeaveAndTheRestPlayOn) {
  const Party party = start(request("sequence", three));
  finish(party);
  for (const int seat : {0, 1}) act(party, seat, "POST", "/ready", {{"game", 1}});
  ASSERT_EQ(group("DELETE").status, 200);
  const Json after = act(party, 2, "DELETE", "/seats/2").body;
  EXPECT_EQ(after["game"], 2);
  EXPECT_EQ(after["group"], nullptr);
  EXPECT_EQ(after["group_deleted"], true);
}

}  // namespace
}  // namespace sambiki
