#pragma once

#include <array>
#include <memory>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include <gtest/gtest.h>
#include <nlohmann/json.hpp>

#include "bots/bot_cache.hpp"
#include "campaign/memory_group_store.hpp"
#include "notation/json.hpp"
#include "service/rooms/room_store.hpp"
#include "service/service.hpp"
#include "service/test_answers.hpp"
#include "service/test_platform.hpp"

namespace sambiki {

/// A store whose disk can fill up.
class FragileRoomStore : public MemoryRoomStore {
 public:
  Result<void> save(const std::vector<RoomWrite>& writes) override {
    ++commits;
    if (full)
      return fail("cannot_save.full", {{"file", "/home/ana/sambiki.db"}, {"cause", "full"}});
    return MemoryRoomStore::save(writes);
  }

  bool full = false;
  int commits = 0;
};

/// A whole service in memory, and a client of it. Its campaign is: 1, which is always won; 2, which
/// is lost at the first trick; and 3, with trumps.
class TestService {
 public:
  struct Answer {
    int status = 0;  ///< 0 until it is answered.
    Json body;

    /// "409 stale_turn".
    [[nodiscard]] std::string refusal() const {
      return std::to_string(status) + " " + body.value("error", "");
    }
  };

  /// A room's path, and the tokens of the people in it.
  struct Party {
    std::string path;
    std::array<std::string, 3> tokens = {};
  };

  struct Socket {
    std::vector<std::string> states;
    std::string ended;
    Watch watch;

    [[nodiscard]] Json last() const { return Json::parse(states.back()); }
  };

  TestService() { restart(); }

  /// As after `kill -9`: only the stores are left.
  void restart() {
    platform.drop_jobs();
    service = std::make_unique<Service>(
        ServiceParts{platform, rooms, groups, campaign, bots, &computer, limits});
  }

  /// Sends a request, and runs no background work.
  std::shared_ptr<Answer> send(std::string method, std::string target, const Json& body = {},
                               std::string token = {}) {
    auto answer = std::make_shared<Answer>();
    std::string text = body.is_string() ? body.get<std::string>() : body.dump();
    const std::string_view route = service->router().pattern({method, target});
    const std::string asked = method;
    service->handle({std::move(method), std::move(target), std::move(token),
                     body.is_null() ? "" : std::move(text), client},
                    [answer, asked, route = std::string(route)](const Response& response) {
                      note_answer(asked, route, response);
                      EXPECT_EQ(answer->status, 0) << "answered twice";
                      *answer = {response.status, Json::parse(response.body)};
                    });
    return answer;
  }

  /// Sends a request, and lets all that it sets off run to its end. A string is sent as it is.
  Answer call(std::string method, std::string target, const Json& body = {},
              std::string token = {}) {
    const auto answer = send(std::move(method), std::move(target), body, std::move(token));
    platform.settle();
    return *answer;
  }

  /// Opens a room, leaving its seats free.
  Party open(const Json& request) {
    const Answer opened = call("POST", "/api/rooms", request);
    EXPECT_EQ(opened.status, 201) << opened.body;
    return {"/api/rooms/" + opened.body.value("code", "")};
  }

  void sit(Party& party, const std::string& name = "Ana") {
    const Answer seated = call("POST", party.path + "/seats", {{"name", name}});
    party.tokens.at(seated.body.at("seat")) = seated.body.at("token");
  }

  /// Opens a room, by default for three people, and fills it.
  Party start(Json request) {
    request.emplace("seats", Json{"human", "human", "human"});
    Party party = open(request);
    for (const Json& player : request["seats"]) {
      if (player == "human") sit(party);
    }
    return party;
  }

  Json state(const Party& party, std::optional<int> seat = std::nullopt) {
    return call("GET", party.path, {}, seat ? party.tokens.at(*seat) : "").body;
  }

  Answer act(const Party& party, int seat, std::string method, const std::string& route,
             const Json& body = {}) {
    return call(std::move(method), party.path + route, body, party.tokens.at(seat));
  }

  /// Who is to move, and the body of a request for their last legal move.
  std::pair<int, Json> next_move(const Party& party) {
    const int seat = state(party).at("table").at("to_move");
    const Json now = state(party, seat);
    return {seat, {{"turn", now.at("turn")}, {"move", now.at("legal").back()}}};
  }

  Answer move(const Party& party) {
    const auto next = next_move(party);
    return act(party, next.first, "POST", "/moves", next.second);
  }

  /// Plays to the end, and gives a spectator's last state.
  Json finish(const Party& party) {
    while (state(party).at("phase") == "playing" && move(party).status == 200) {
    }
    return state(party);
  }

  void all_ready(const Party& party) {
    const Json body = {{"game", state(party).at("game")}};
    for (int seat = 0; seat < kSeatCount; ++seat) {
      if (party.tokens.at(seat).empty()) continue;
      EXPECT_EQ(act(party, seat, "POST", "/ready", body).status, 200);
    }
  }

  std::unique_ptr<Socket> listen(const Party& party, std::optional<int> seat = std::nullopt) {
    auto socket = std::make_unique<Socket>();
    const auto watch = service->watch(
        {"GET", party.path + "/socket", seat ? party.tokens.at(*seat) : "", "", client},
        {[to = socket.get()](const auto& text) { to->states.push_back(*text); },
         [to = socket.get()](const Error& error) { to->ended = error.code; }});
    if (watch) socket->watch = *watch;
    if (!watch) socket->ended = watch.error().code;
    platform.settle();
    return socket;
  }

  void wait(int seconds) {
    for (int second = 0; second < seconds; ++second) {
      platform.advance(std::chrono::seconds(1));
      service->tick();
      platform.settle();
    }
  }

  TestPlatform platform;
  FragileRoomStore rooms;
  MemoryGroupStore groups;
  Campaign campaign = *read_campaign("test", {{"1-sure.toml", R"(format = 1
                 name = "Sure"
                 goal = [{ who = "team", at_least = 6 }])"},
                                              {"2-hopeless.toml", R"(format = 1
                 name = "Hopeless"
                 goal = [{ who = "team", at_most = 0 }])"},
                                              {"3-trumps.toml", R"(format = 1
                 name = "Trumps"
                 bananas = { uses = ["trump"] }
                 goal = [{ who = "each", exactly = 2 }])"}});
  BotCache bots;
  /// Used from the next `restart`.
  Computer computer;
  ServiceLimits limits;
  std::string client = "192.0.2.1";
  std::unique_ptr<Service> service;
};

class ServiceTest : public testing::Test, public TestService {};

}  // namespace sambiki
