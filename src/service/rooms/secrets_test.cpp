#include <set>
#include <variant>

#include "notation/record.hpp"
#include "notation/scenario.hpp"
#include "referee/game.hpp"
#include "referee/projection.hpp"
#include "service/test_service.hpp"
#include "testing/random_games.hpp"
#include "testing/trees.hpp"

namespace sambiki {
namespace {

using RoomSecrets = ServiceTest;

constexpr std::array<Viewer, 4> kViewers{Seat::zero, Seat::one, Seat::two, kSpectator};

std::optional<int> number_of(Viewer viewer) {
  return viewer ? std::optional(index(*viewer)) : std::nullopt;
}

void tumble_one(Hand& hand, Rng& rng) {
  const Monkey monkey = hand.monkeys()[rng.below(hand.size())];
  hand.remove(monkey);
  hand.add({monkey.colour, static_cast<Pose>(rng.below(kPoseCount))});
}

/// Swaps one monkey between two hands, in the deal and in every roll that still allows it.
void trade_monkeys(Record& record, Rng& rng) {
  const Seat giver = kSeats[rng.below(kSeatCount)];
  const Seat taker = after(giver);
  const Monkey given{kColours[rng.below(kColourCount)], Pose::back};
  const Monkey taken{kColours[rng.below(kColourCount)], Pose::back};
  const auto trade = [&](auto& hands, auto gift, auto return_gift) {
    if (!hands[giver].has(gift) || !hands[taker].has(return_gift)) return;
    hands[giver].remove(gift), hands[giver].add(return_gift);
    hands[taker].remove(return_gift), hands[taker].add(gift);
  };
  for (Event& event : record.events) {
    if (auto* dealt = std::get_if<Dealt>(&event)) trade(dealt->splits, given.colour, taken.colour);
    if (auto* rolled = std::get_if<Rolled>(&event)) trade(rolled->hands, given, taken);
  }
}

/// Another legal history that `viewer` cannot tell from `record`, made by many small changes.
Record look_alike(const Record& record, Viewer viewer, Rng& rng) {
  Record twin = record;
  for (int attempt = 0; attempt < 200; ++attempt) {
    Record changed = twin;
    Event& event = changed.events[rng.below(static_cast<int>(changed.events.size()))];
    if (auto* rolled = std::get_if<Rolled>(&event)) {
      tumble_one(rolled->hands[kSeats[rng.below(kSeatCount)]], rng);
    } else if (auto* rerolled = std::get_if<Rerolled>(&event)) {
      tumble_one(rerolled->hand, rng);
    } else if (auto* said = std::get_if<Said>(&event)) {
      said->signal = static_cast<Signal>(rng.below(3));
    } else if (auto* played = std::get_if<Played>(&event); played != nullptr && attempt % 2 == 0) {
      played->play.monkey.pose = static_cast<Pose>(rng.below(kPoseCount));
    } else {
      trade_monkeys(changed, rng);
    }
    if (replay(changed) && project(changed, viewer) == project(record, viewer)) twin = changed;
  }
  return twin;
}

/// Every byte that a viewer is pushed by a fresh service, for a game that has reached `record`.
std::vector<std::string> pushed_to(Viewer viewer, const Record& record) {
  TestService test;
  const auto party =
      test.start({{"from", {{"record", record_to_json(record)}, {"event", record.events.size()}}}});
  return test.listen(party, number_of(viewer))->states;
}

TEST_F(RoomSecrets, NoByteSentDependsOnWhatItsViewerHasNotSeen) {
  int differing = 0;
  for (int seed = 0; seed < 40; ++seed) {
    Rng rng(seed);
    const Record whole = random_record(random_setup(rng), rng);
    Record record = beginning(whole, 2 + rng.below(static_cast<int>(whole.events.size()) - 2));
    // A room would draw the next roll itself, and that follows the colours in hand.
    while (replay(record)->chance_due()) record = beginning(whole, record.events.size() + 1);
    const Viewer viewer = kViewers[seed % kViewers.size()];
    const Record twin = look_alike(record, viewer, rng);
    differing += twin == record ? 0 : 1;
    ASSERT_EQ(pushed_to(viewer, twin), pushed_to(viewer, record)) << "seed " << seed;
  }
  EXPECT_GE(differing, 30);
}

TEST_F(RoomSecrets, EachPushHoldsExactlyItsViewersViewAtThatStep) {
  for (int seed = 0; seed < 3; ++seed) {
    Rng rng(seed);
    const Party party = start({{"scenario", scenario_to_json(random_scenario(rng))}});
    std::vector<std::unique_ptr<Socket>> sockets;
    for (const Viewer viewer : kViewers) sockets.push_back(listen(party, number_of(viewer)));
    const Record record = *record_from_json(finish(party)["record"]);

    for (std::size_t at = 0; at < kViewers.size(); ++at) {
      for (const std::string& text : sockets[at]->states) {
        const Json pushed = Json::parse(text);
        const Record so_far = beginning(record, pushed["view"]["events"].size());
        ASSERT_EQ(pushed["view"], view_to_json(project(so_far, kViewers[at])));
        ASSERT_EQ(pushed.contains("record"), so_far == record);
        ASSERT_EQ(pushed.contains("game_id"), so_far == record);
      }
    }
  }
}

TEST_F(RoomSecrets, ASpectatorSeesNoHandAndHasNoMove) {
  const Json seen = state(start({{"scenario", 3}}));
  EXPECT_EQ(seen["view"]["events"][0]["deal"], Json({"??????", "??????", "??????"}));
  EXPECT_EQ(seen["legal"], Json::array());
  EXPECT_EQ(seen["table"]["options"], Json::array());
  for (const Json& seat : seen["table"]["seats"]) EXPECT_EQ(seat["hand"], Json(6, "??"));
}

TEST_F(RoomSecrets, NoTokenIsStoredOrSentOn) {
  const Party party = start({{"scenario", 1}});
  const std::string saved = **rooms.room(state(party)["code"]);
  const std::string sent = state(party, 0).dump();
  for (const std::string& token : party.tokens) {
    EXPECT_EQ(saved.find(token), std::string::npos);
    EXPECT_EQ(sent.find(token), std::string::npos);
    EXPECT_EQ(sent.find(platform.hash(token)), std::string::npos);
    EXPECT_EQ(call("GET", party.path, {}, platform.hash(token)).refusal(), "401 bad_token");
  }
}

TEST_F(RoomSecrets, DealsFollowThePlatformsGenerator) {
  std::set<std::string> deals;
  for (int room = 0; room < 10; ++room) {
    deals.insert(state(start({{"scenario", 1}}), 0)["view"]["events"].dump());
  }
  EXPECT_EQ(deals.size(), 10U);
}

TEST_F(RoomSecrets, NobodyTakesOverABotsHandDuringAGame) {
  const Party party = start({{"scenario", 1}, {"seats", {"human", "random", "random"}}});
  EXPECT_EQ(act(party, 0, "PUT", "/seats/1", {{"player", "human"}}).refusal(),
            "409 game_in_progress");
  EXPECT_EQ(call("POST", party.path + "/seats/1/claim", {{"name", "Eva"}}).refusal(),
            "409 seat_empty");
}

TEST_F(RoomSecrets, AReplayShowsExactlyTheSeatsViewAtEachStep) {
  Scenario scenario = campaign.scenarios[2].scenario;
  scenario.table.box = PlaceSet::all();
  Rng rng(1);
  const Record record = random_record({std::make_shared<const Scenario>(scenario)}, rng);
  const auto frames = [&](const std::string& seat) {
    return call("POST", "/api/replays?seat=" + seat, record_to_json(record)).body["frames"];
  };

  const Json second = frames("1");
  ASSERT_EQ(second.size(), record.events.size() + 1);
  for (std::size_t count = 2; count < record.events.size(); ++count) {
    const Record so_far = beginning(record, count);
    if (replay(so_far)->chance_due()) continue;
    const Json live = Json::parse(pushed_to(Seat::one, so_far).back());
    ASSERT_EQ(second[count]["table"], live["table"]);
    ASSERT_EQ(second[count]["event"], live["view"]["events"].back());
  }
  EXPECT_EQ(second[3]["event"]["play"].get<std::string>()[1], '?');
  EXPECT_EQ(frames("spectator")[2]["table"]["seats"][1]["hand"], Json(6, "??"));
  EXPECT_EQ(frames("open").dump().find("\"??\""), std::string::npos);
}

TEST_F(RoomSecrets, APollGetsTheTablesThatItSkippedAsTheSeatSawThem) {
  const Party party = start({{"scenario", 3}});
  for (int moves = 0; moves < 5; ++moves) move(party);
  const Json frames = act(party, 1, "GET", "?since=2").body["frames"];
  const Json replayed = call("POST", "/api/replays?seat=1", finish(party)["record"]).body["frames"];
  ASSERT_EQ(frames.size(), 5U);
  for (const Json& frame : frames) {
    EXPECT_EQ(frame["table"], replayed[frame["events"].get<int>()]["table"]);
  }
  EXPECT_EQ(act(party, 1, "GET", "?since=soon").refusal(), "400 bad_request");
}

TEST_F(RoomSecrets, AReplayRefusesWhatIsNoLegalRecord) {
  Json record = finish(start({{"scenario", 1}}))["record"];
  EXPECT_EQ(call("POST", "/api/replays?seat=3", record).refusal(), "400 bad_request");
  EXPECT_EQ(call("POST", "/api/replays", "\xEF\xBB\xBF" + record.dump(2)).status, 200);
  record["events"][2]["seat"] = 1;
  const Answer refused = call("POST", "/api/replays", record);
  EXPECT_EQ(refused.refusal(), "422 not_your_turn");
  EXPECT_EQ(refused.body["details"]["event"], "2");
}

}  // namespace
}  // namespace sambiki
