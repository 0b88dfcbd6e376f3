#include <algorithm>

#include "service/test_service.hpp"

namespace sambiki {
namespace {

/// Four people and their devices around one room of a group, and what each may believe of it.
class RoomModel : public TestService {
 public:
  explicit RoomModel(int seed) : rng_(seed) {}

  void step() {
    Guest& guest = guests_.at(rng_.below(kGuests));
    const int deed = rng_.below(20);
    if (deed == 0) {
      reboot();
    } else if (deed == 1) {
      wait(1 + rng_.below(20));
    } else if (deed == 2 && rng_.below(25) == 0) {
      static_cast<void>(groups.remove(key_["id"]));
    } else if (!guest.seat) {
      join(guest);
    } else if (deed < 5) {
      guest.socket.reset();
    } else if (deed < 8) {
      connect(guest);
    } else if (deed == 8) {
      change_device(guest);
    } else if (deed == 9) {
      reclaim(guest);
    } else if (deed == 10 && rng_.below(3) == 0 && seated() > 1) {
      leave(guest);
    } else if (deed == 11) {
      ask(guest, rng_.below(2) == 0 ? "PUT" : "DELETE", seat_path(*guest.seat) + "/stand-in", kBot);
    } else {
      take_turn(guest);
    }
  }

  /// Each person has the one seat that they took, which only their present device can see.
  void check() {
    const Json now = state(party_);
    int people = 0;
    for (const Json& seat : now["seats"])
      people += seat["player"] == "human" && seat["taken"] == true ? 1 : 0;
    ASSERT_EQ(people, seated());
    ASSERT_TRUE(people == 0 || now["seats"][now["host"].get<int>()]["player"] == "human");
    for (const Guest& guest : guests_) {
      if (!guest.seat) continue;
      ASSERT_EQ(now["names"][*guest.seat], guest.name);
      ASSERT_EQ(call("GET", party_.path + "/glance", {}, guest.token).status, 200);
      if (guest.socket) {
        ASSERT_EQ(guest.socket->last()["seats"][*guest.seat]["away"], false);
      }
    }
    if (!ended_.empty()) {
      ASSERT_EQ(call("GET", party_.path, {}, ended_).status, 401);
    }
    ASSERT_EQ(state(party_), now) << "a glance changed the room";
  }

  /// Everybody goes but one, who must be able to bring the table to its next turn alone.
  void expect_that_one_can_move_on() {
    if (seated() == 0) return;
    for (Guest& guest : guests_) guest.socket.reset();
    Guest* last = nullptr;
    while (last == nullptr || !last->seat) last = &guests_.at(rng_.below(kGuests));
    connect(*last);
    wait(46);
    const Json before = state(party_);
    ASSERT_EQ(before["host"], *last->seat);
    for (int seat = 0; seat < kSeatCount; ++seat) {
      if (seat == last->seat || before["seats"][seat]["player"] != "human") continue;
      const bool taken = before["seats"][seat]["taken"];
      ASSERT_EQ(ask(*last, "PUT", seat_path(seat) + (taken ? "/stand-in" : ""), kBot).status, 200);
    }
    take_turn(*last);
    ASSERT_GT(state(party_)["turn"], before["turn"]);
  }

  int games() { return state(party_)["game"]; }

 private:
  static constexpr int kGuests = 4;
  inline static const Json kBot = {{"bot", "random"}, {"player", "random"}};

  struct Guest {
    std::string name;
    std::optional<int> seat = {};
    std::string token = {};
    std::unique_ptr<Socket> socket = {};
  };

  static std::string seat_path(int seat) { return "/seats/" + std::to_string(seat); }

  [[nodiscard]] int seated() const {
    return static_cast<int>(std::count_if(
        guests_.begin(), guests_.end(), [](const Guest& guest) { return guest.seat.has_value(); }));
  }

  Answer ask(const Guest& guest, const char* method, const std::string& route,
             const Json& body = {}) {
    return call(method, party_.path + route, body, guest.token);
  }

  /// Sometimes the first answer is lost, even in a crash, and the request is sent again.
  Answer with_retry(const std::string& route, const Json& body) {
    if (rng_.below(2) == 0) call("POST", party_.path + route, body);
    if (rng_.below(8) == 0) reboot();
    return call("POST", party_.path + route, body);
  }

  void reboot() {
    for (Guest& guest : guests_) guest.socket.reset();
    restart();
  }

  void connect(Guest& guest) {
    party_.tokens.at(*guest.seat) = guest.token;
    guest.socket = listen(party_, guest.seat);
  }

  Guest& host() {
    const int seat = state(party_)["host"];
    return *std::find_if(guests_.begin(), guests_.end(),
                         [&](const Guest& guest) { return guest.seat == seat; });
  }

  void join(Guest& guest) {
    if (seated() > 0) ask(host(), "PUT", seat_path(rng_.below(kSeatCount)), {{"player", "human"}});
    guest.token = random_token(platform);
    const Answer sat =
        with_retry("/seats", {{"name", guest.name}, {"unique_name", true}, {"token", guest.token}});
    if (sat.status == 201) {
      guest.seat = sat.body["seat"].get<int>();
      // In another browser the same person is a stranger with a name that is taken.
      const Json again = {{"name", guest.name}, {"unique_name", true}};
      EXPECT_EQ(call("POST", party_.path + "/seats", again).status, 409);
    } else {
      EXPECT_EQ(sat.refusal(), "409 room_full");
    }
  }

  void hand_over(Guest& guest, const std::string& by, const std::string& token) {
    EXPECT_EQ(call("PUT", party_.path + "/token", {{"token", token}}, by).status, 200);
    if (guest.socket) {
      EXPECT_EQ(guest.socket->ended, "bad_token");
    }
    ended_ = std::exchange(guest.token, token);
    connect(guest);
  }

  void change_device(Guest& guest) { hand_over(guest, guest.token, random_token(platform)); }

  void reclaim(Guest& guest) {
    guest.socket.reset();
    wait(31);
    if (&host() == &guest) return;
    const std::string route = seat_path(*guest.seat) + "/claim";
    const std::string token = random_token(platform);
    const Answer asked = with_retry(route, {{"name", guest.name}, {"token", token}});
    ASSERT_EQ(asked.status, 202);
    EXPECT_EQ(call("POST", party_.path + route, {{"name", "Eva"}}).refusal(), "409 seat_claimed");
    const bool allow = rng_.below(3) > 0;
    Guest& judge = host();
    connect(judge);
    ASSERT_EQ(ask(judge, "PUT", route, {{"id", asked.body["id"]}, {"allow", allow}}).status, 200);
    if (allow) hand_over(guest, token, token);
  }

  void leave(Guest& guest) {
    EXPECT_EQ(ask(guest, "DELETE", seat_path(*guest.seat)).status, 200);
    ended_ = guest.token;
    guest.seat.reset();
    guest.socket.reset();
    // The heir would be a partner, whose thinking is not under test here.
    for (int seat = 0; seat < kSeatCount; ++seat) ask(host(), "PUT", seat_path(seat), kBot);
  }

  void take_turn(const Guest& guest) {
    const Json now = ask(guest, "GET", "").body;
    if (now["phase"] == "over") {
      EXPECT_EQ(ask(guest, "POST", "/ready", {{"game", now["game"]}}).status, 200);
    } else if (!now["legal"].empty()) {
      const Json body = {{"turn", now["turn"]}, {"move", now["legal"].back()}};
      EXPECT_EQ(ask(guest, "POST", "/moves", body).status, 200);
      EXPECT_EQ(ask(guest, "POST", "/moves", body).refusal(), "409 stale_turn");
    }
  }

  Rng rng_;
  Json key_ = call("POST", "/api/groups", {{"name", "Lima"}}).body;
  Party party_ =
      open({{"group", key_}, {"mode", "sequence"}, {"seats", {"human", "human", "human"}}});
  std::array<Guest, kGuests> guests_{{{"Ana"}, {"Bia"}, {"Caio"}, {"Davi"}}};
  /// The token that last lost its seat.
  std::string ended_;
};

TEST(RoomModelTest, NobodyLosesASeatAndSomebodyPresentCanAlwaysMoveTheTableOn) {
  int games = 0;
  for (int seed = 0; seed < 5; ++seed) {
    RoomModel model(seed);
    for (int step = 1; step <= 120; ++step) {
      model.step();
      model.check();
      if (step % 20 == 0) model.expect_that_one_can_move_on();
      ASSERT_FALSE(HasFailure()) << "seed " << seed << ", step " << step;
    }
    games += model.games();
  }
  EXPECT_GE(games, 8);
}

}  // namespace
}  // namespace sambiki
