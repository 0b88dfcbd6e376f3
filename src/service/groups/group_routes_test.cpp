#include <gmock/gmock.h>

#include "campaign/test_campaign.hpp"
#include "service/test_service.hpp"

namespace sambiki {
namespace {

class GroupApi : public ServiceTest {
 protected:
  GroupApi() { use(call("POST", "/api/groups", {{"name", " Família Lima "}})); }

  void use(const Answer& made) {
    ASSERT_EQ(made.status, 201) << made.body;
    id = made.body.at("id");
    secret = made.body.at("secret");
  }

  Answer ask(const std::string& method, const std::string& route = "", const Json& body = {}) {
    return call(method, "/api/groups/" + id + route, body, secret);
  }

  Answer score(const std::string& key, int scenario, bool won, int spent = 0) {
    return ask("POST", "/games",
               {{"key", key},
                {"mode", "points"},
                {"scenario", scenario},
                {"won", won},
                {"bananas_spent", spent}});
  }

  Party start_room() { return start({{"group", {{"id", id}, {"secret", secret}}}}); }

  Answer upload(const std::vector<CampaignFile>& files) {
    Json list = Json::array();
    for (const CampaignFile& file : files) {
      const std::vector<unsigned char> bytes(file.text.begin(), file.text.end());
      list.push_back({{"name", file.name}, {"bytes", bytes}});
    }
    return ask("PUT", "/campaign", {{"files", list}});
  }

  std::string id;
  std::string secret;
};

TEST_F(GroupApi, ItsGamesLinksEndWithItAndNotWithACopy) {
  const auto link = [&](const Party& party) {
    return "/api/games/" + finish(party).at("game_id").get<std::string>();
  };
  const std::string own = link(start_room());
  const std::string other = link(start({{"scenario", 1}}));
  const Json copy = call("POST", "/api/groups/import", ask("GET", "/export").body).body;
  ASSERT_EQ(call("DELETE", "/api/groups/" + copy.value("id", ""), {}, copy.at("secret")).status,
            200);
  EXPECT_EQ(call("GET", own).status, 200);
  ask("DELETE");
  EXPECT_EQ(call("GET", own).refusal(), "404 no_such_game");
  EXPECT_EQ(call("GET", other).status, 200);
}

TEST_F(GroupApi, OnlyItsSecretOpensAGroupAndOnlyADigestOfThatIsKept) {
  const std::string others = call("POST", "/api/groups", {{"name", "Costa"}}).body.at("secret");
  const std::string digest = must(groups.secret_hash(id));
  EXPECT_NE(digest, secret);
  const std::vector<std::pair<std::string, std::string>> routes = {
      {"GET", ""},
      {"PATCH", ""},
      {"DELETE", ""},
      {"GET", "/export"},
      {"GET", "/next"},
      {"POST", "/start-over"},
      {"GET", "/games"},
      {"POST", "/games"},
      {"GET", "/games/k"},
      {"DELETE", "/games/k"},
      {"GET", "/campaign"},
      {"PUT", "/campaign"},
      {"POST", "/campaign/scenarios"},
      {"PUT", "/campaign/scenarios/k"},
      {"PATCH", "/campaign/scenarios/k"}};
  for (const auto& [method, route] : routes) {
    const std::string target = std::string("/api/groups/").append(id).append(route);
    EXPECT_EQ(call(method, target).refusal(), "401 token_required") << route;
    EXPECT_EQ(call(method, target, {}, others).refusal(), "401 bad_secret") << route;
    EXPECT_EQ(call(method, target, {}, digest).refusal(), "401 bad_secret") << route;
  }
  EXPECT_EQ(call("GET", "/api/groups").status, 405);
  EXPECT_EQ(ask("GET").body.at("name"), "Família Lima");
  EXPECT_THAT(ask("GET", "/export").body.dump(),
              testing::Not(testing::AnyOf(testing::HasSubstr(secret), testing::HasSubstr(digest))));
}

TEST_F(GroupApi, ARefusedSettingChangesNoOther) {
  const Json before = ask("GET").body;
  EXPECT_EQ(ask("PATCH", "", {{"mode", "points"}, {"name", ""}}).refusal(), "422 bad_name");
  EXPECT_EQ(ask("PATCH", "", {{"mode", "points"}, {"frist", 1}}).refusal(), "422 unknown_key");
  EXPECT_EQ(ask("PATCH", "", {{"first", 3}}).refusal(), "422 out_of_range");
  EXPECT_EQ(ask("PATCH", "", {{"plays_own", true}}).refusal(), "422 empty_campaign");
  EXPECT_EQ(ask("GET").body, before);
}

TEST_F(GroupApi, ItsOwnOddsReachItsGamesUntilTheyAreCleared) {
  const Json rolls = {{"back", 0}, {"standing", 0}, {"side", 9}, {"upside-down", 0}};
  EXPECT_EQ(ask("PATCH", "", {{"rolls", rolls}}).body.at("rolls"), rolls);
  const Json record = finish(start_room()).at("record");
  EXPECT_EQ(record.at("scenario").at("odds").at("side"), 9);
  for (const Json& event : record.at("events")) {
    if (!event.contains("play")) continue;
    EXPECT_THAT(event["play"].get<std::string>(), testing::EndsWith("3"));
  }
  EXPECT_EQ(ask("PATCH", "", {{"name", "Lima"}}).body.at("rolls"), rolls);
  EXPECT_EQ(ask("PATCH", "", {{"rolls", nullptr}}).body.at("rolls"), nullptr);
  EXPECT_FALSE(ask("GET", "/next").body.at("scenario").contains("odds"));
}

TEST_F(GroupApi, TheScorepadCountsARetryOnceAndUndoesAWrongTap) {
  const Json after_one = score("a", 1, true).body;
  EXPECT_EQ(after_one.at("modes").at("points").at("points"), 7);
  EXPECT_EQ(score("a", 1, true).body, after_one);
  EXPECT_EQ(score("b", 1, true).refusal(), "409 stale_game");
  EXPECT_EQ(score("b", 2, true, 1).refusal(), "422 bad_bananas");
  EXPECT_EQ(score("b/c", 2, true).refusal(), "422 bad_key");

  EXPECT_EQ(score("b", 2, false).body.at("campaign").at("scenarios").at(1).at("losses"), 1);
  EXPECT_EQ(ask("DELETE", "/games/a").refusal(), "409 cannot_undo");
  EXPECT_EQ(ask("DELETE", "/games/b").body, after_one);
}

TEST_F(GroupApi, AFinishedCampaignSaysSoAndCanBeStartedOver) {
  score("a", 1, true);
  score("b", 2, true);
  const Json finished = score("c", 3, true, 2).body.at("modes").at("points");
  EXPECT_EQ(finished.at("finished"), true);
  EXPECT_EQ(finished.at("points"), 13);
  EXPECT_EQ(ask("GET", "/next?mode=points").body.at("new_run"), true);
  const Json again = ask("POST", "/start-over", {{"mode", "points"}}).body.at("modes").at("points");
  EXPECT_EQ(again.at("number"), 1);
  EXPECT_EQ(again.at("points"), 3);
  EXPECT_EQ(again.at("best_points"), 13);
}

TEST_F(GroupApi, PastGamesComeInPages) {
  for (int game = 0; game < 25; ++game) score(std::to_string(game), 1, false);
  const Json first = ask("GET", "/games").body;
  EXPECT_EQ(first.at("games").size(), 20U);
  EXPECT_EQ(first.at("total"), 25);
  const Json last = ask("GET", "/games?before=" + first.at("before").dump()).body;
  EXPECT_EQ(last.at("games").size(), 5U);
  EXPECT_EQ(last.at("before"), nullptr);
  for (const char* query : {"limit=0", "limit=", "before=x", "before=99999999999"}) {
    EXPECT_EQ(ask("GET", std::string("/games?") + query).refusal(), "400 bad_request") << query;
  }
}

TEST_F(GroupApi, AnImportIsANewGroupBesideTheOld) {
  finish(start_room());
  Json exported = ask("GET", "/export").body;
  const std::string original = id;
  score("later", 1, false);

  use(call("POST", "/api/groups/import", exported));
  exported["group"]["id"] = id;
  EXPECT_EQ(ask("GET", "/export").body, exported);
  EXPECT_EQ(must(groups.group(original)).games, 2);

  exported["format"] = kSaveFormat + 1;
  EXPECT_EQ(call("POST", "/api/groups/import", exported).refusal(), "422 save_newer");
  EXPECT_EQ(must(groups.groups()).size(), 2U);
}

TEST_F(GroupApi, ItsOwnCampaignIsPlayedAndKeepsItsOwnProgress) {
  score("usual", 1, true);
  EXPECT_EQ(upload({{"1-a.toml", scenario_text("Em p\xE9")}}).status, 200);
  const Json added = ask("POST", "/campaign/scenarios", scenario_text("Second")).body;
  EXPECT_EQ(added.at("scenarios").at(1).at("file"), "02-second.toml");
  EXPECT_EQ(ask("PATCH", "", {{"plays_own", true}}).body.at("modes").at("points").at("number"), 1);
  EXPECT_EQ(state(start_room()).at("briefing").at("name").at("en"), "Em pé");

  const Answer refused = upload({{"1-a.toml", scenario_text("A") + "colour = \"brwon\"\n"}});
  EXPECT_EQ(refused.body.at("details").at("file"), "1-a.toml");
  EXPECT_EQ(ask("GET", "/campaign").body, added);
  EXPECT_EQ(ask("PATCH", "", {{"plays_own", false}}).body.at("modes").at("points").at("number"), 2);
}

TEST_F(GroupApi, AScenarioIsEditedAndMovedByItsId) {
  for (const char* name : {"A", "B", "C"}) ask("POST", "/campaign/scenarios", scenario_text(name));
  ask("PATCH", "", {{"plays_own", true}});
  score("a", 1, true);
  const std::string first = "/campaign/scenarios/" +
                            ask("GET", "/campaign").body["scenarios"][0]["id"].get<std::string>();
  const auto stop = [&](int at) { return ask("GET").body.at("campaign").at("scenarios").at(at); };

  EXPECT_EQ(ask("PATCH", first, {{"number", 3}}).body["scenarios"][2]["file"], "03-a.toml");
  const std::string noted = "# Ana's idea\n" + scenario_text("Better");
  EXPECT_EQ(ask("PUT", first, noted).body["files"][2]["text"], noted);
  const Json better = ask("GET", "/campaign").body["scenarios"][2]["scenario"];
  const std::string rewritten = ask("PUT", first, "\n " + better.dump()).body["files"][2]["text"];
  EXPECT_TRUE(rewritten.starts_with("format = 1"));
  EXPECT_EQ(stop(2).at("wins"), 1);
  EXPECT_EQ(ask("GET", "/next?mode=points").body.at("scenario").at("name"), "B");

  ask("PUT", first, scenario_text("Harder") + "at_most = 2\n");
  EXPECT_EQ(stop(2).at("wins"), 0);
  EXPECT_EQ(stop(2).at("passed"), Json::array({"points"}));

  EXPECT_EQ(ask("PATCH", first, {{"number", 4}}).refusal(), "422 out_of_range");
  upload({});
  EXPECT_EQ(ask("PUT", first, scenario_text("A")).refusal(), "404 no_such_own_scenario");
}

TEST_F(GroupApi, AStoppedGamesRecordReplaysAsStopped) {
  const Party party = start({{"scenario", 2}});
  act(party, 0, "POST", "/stop");
  EXPECT_EQ(call("POST", "/api/replays", state(party).at("record")).body.at("stopped"), true);
  const Json whole = finish(start({{"scenario", 2}})).at("record");
  EXPECT_EQ(call("POST", "/api/replays", whole).body.at("stopped"), false);
}

TEST_F(GroupApi, RemovingAScenariosFileSpoilsNoGameEvenOneInPlay) {
  upload({{"1-a.toml", scenario_text("Gone")}});
  ask("PATCH", "", {{"plays_own", true}});
  const Party party = start_room();
  move(party);
  upload({});
  restart();
  const Json record = finish(party).at("record");

  const Json latest = ask("GET").body.at("latest");
  EXPECT_EQ(latest.at("name").at("en"), "Gone");
  EXPECT_EQ(ask("GET", "/games/" + latest.at("key").get<std::string>()).body.at("record"), record);
}

TEST_F(GroupApi, WhatAPackedImportComesToCountsAgainstTheAllowance) {
  for (int game = 0; game < 20; ++game) score("game-" + std::to_string(game), 1, false);
  const std::size_t plain = must(groups.export_of(id)).text.size();
  const std::string packed = must(groups.export_of(id, plain - 1)).text;
  limits.new_groups = {.burst = 2, .per_second = 1};
  restart();
  const auto first = send("POST", "/api/groups/import", packed);
  const auto second = send("POST", "/api/groups/import", packed);
  platform.settle();
  EXPECT_EQ(must(groups.group(first->body.at("id"))).games, 20);
  EXPECT_EQ(second->refusal(), "429 too_many_requests");
  wait(2);
  EXPECT_EQ(call("POST", "/api/groups/import", packed).status, 201);
}

TEST_F(GroupApi, RoomsWaitForAJobToParseItsOwnFiles) {
  upload(files_named({"1-a.toml"}));
  ask("PATCH", "", {{"plays_own", true}});
  const Party party = start_room();
  const auto [seat, body] = next_move(party);
  restart();
  platform.held = Queue::groups;
  const auto socket = listen(party);
  const auto seen = send("GET", party.path);
  const auto moved = send("POST", party.path + "/moves", body, party.tokens.at(seat));
  const auto opened =
      send("POST", "/api/rooms",
           {{"group", {{"id", id}, {"secret", secret}}}, {"seats", {"human", "human", "human"}}});
  wait(1);
  EXPECT_THAT(socket->states, testing::IsEmpty());
  EXPECT_EQ(seen->status + moved->status + opened->status, 0);
  EXPECT_EQ(state(start({{"scenario", 1}})).at("phase"), "playing");

  platform.held.reset();
  platform.settle();
  EXPECT_EQ(socket->last().at("group").at("scenarios"), 1);
  EXPECT_EQ(seen->body.at("group").at("scenarios"), 1);
  EXPECT_EQ(moved->status, 200);
  EXPECT_EQ(opened->status, 201);
}

TEST_F(GroupApi, NewGroupsAndWaitingImportsAreLimited) {
  limits.new_groups = {.burst = 2, .per_second = 1};
  limits.imports_and_exports.per_client = 1;
  restart();
  const auto make = [&] { return call("POST", "/api/groups", {{"name", "More"}}); };
  make();
  make();
  EXPECT_EQ(make().refusal(), "429 too_many_requests");
  wait(1);
  EXPECT_EQ(make().status, 201);

  platform.held = Queue::transfers;
  EXPECT_EQ(ask("GET", "/export").status, 0);
  EXPECT_EQ(ask("GET", "/export").refusal(), "429 busy");
  EXPECT_EQ(ask("GET").status, 200) << "a slow export holds up nothing else";
}

}  // namespace
}  // namespace sambiki
