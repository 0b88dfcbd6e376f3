#include "room/room.hpp"

#include <gtest/gtest.h>

#include "room/series.hpp"
#include "testing/random_games.hpp"

namespace sambiki {
namespace {

Seating ana_and_two_bots() {
  Seating seating;
  seating.chairs[Seat::one].bot = seating.chairs[Seat::two].bot = BotKind::random;
  EXPECT_EQ(seating.sit({"Ana"}), Seat::zero);
  return seating;
}

Move any_move(const Room& room, Rng& rng) {
  const MoveSet legal = room.view(room.to_move()).legal();
  return legal[rng.below(legal.size())];
}

TEST(Room, AnyScenarioPlaysToItsEndAndResumesFromAnyMove) {
  for (int seed = 0; seed < 100; ++seed) {
    Rng rng(seed);
    Room room(ana_and_two_bots(), random_setup(rng));
    EXPECT_FALSE(room.to_move());
    room.start_if_full(rng);
    int moves = 0;
    for (; room.to_move(); ++moves) {
      ASSERT_EQ(room.bot_to_move().has_value(), room.to_move() != Seat::zero);
      ASSERT_TRUE(room.move(moves, any_move(room, rng), rng)) << "seed " << seed;
      const auto resumed = Room::resume(room.seating, room.record(), room.counters());
      ASSERT_EQ(resumed->view(room.to_move()), room.view(room.to_move())) << "seed " << seed;
    }
    EXPECT_EQ(room.phase(), RoomPhase::over);
    EXPECT_NE(room.outcome(), Outcome::unfinished);
    EXPECT_EQ(room.last_winner(), room.table().tricks().back().winner);
  }
}

TEST(Room, ADealSeedFixesTheDealAndTheRollsWhateverTheShellsDice) {
  const GameSetup setup{std::make_shared<const Scenario>(), Seat::zero, kMaxBananas};
  const auto played = [&](std::optional<int> deal_seed, int shell_seed) {
    Rng rng(shell_seed);
    Room room = *room_for(ana_and_two_bots(), {.start = {setup, {}}, .deal_seed = deal_seed});
    room.start_if_full(rng);
    while (room.to_move() && room.move(room.turn(), room.view(room.to_move()).legal()[0], rng)) {
    }
    return room.record().events;
  };
  EXPECT_EQ(played(7, 1), played(7, 2));
  EXPECT_NE(played(7, 1), played(8, 1));
  EXPECT_NE(played(std::nullopt, 1), played(std::nullopt, 2));
}

TEST(Room, ChangingACopyLeavesTheOriginal) {
  Rng rng(1);
  Room room(ana_and_two_bots(), random_setup(rng));
  room.start_if_full(rng);
  const Record before = room.record();
  Room copy = room;
  while (copy.to_move()) ASSERT_TRUE(copy.move(copy.turn(), any_move(copy, rng), rng));
  ASSERT_TRUE(copy.play_next(random_setup(rng), rng));
  EXPECT_EQ(room.record(), before);
  EXPECT_EQ(room.play_next(random_setup(rng), rng).error().code, "not_over");
}

TEST(Seating, BotsAloneNeverBeginAnotherGame) {
  Seating seating = ana_and_two_bots();
  ASSERT_TRUE(seating.set_stand_in(Seat::zero, Seat::zero, BotKind::random));
  EXPECT_FALSE(seating.all_ready());
  seating.chairs[Seat::zero].person->ready = true;
  EXPECT_TRUE(seating.all_ready());
}

TEST(Seating, AHostWhoLeavesIsFollowedEvenByAnAbsentPerson) {
  Seating seating;
  ASSERT_TRUE(seating.sit({"Ana"}));
  ASSERT_TRUE(seating.sit({"Rui"}));
  seating.set_away(Seat::one, true);
  ASSERT_TRUE(seating.vacate(Seat::zero, Seat::zero, std::nullopt));
  EXPECT_EQ(seating.host, Seat::one);
  ASSERT_TRUE(seating.vacate(Seat::one, Seat::one, std::nullopt));
  EXPECT_EQ(seating.host, std::nullopt);
}

TEST(Seating, NoNumberOfClaimsLocksTheFirstDeviceOut) {
  Seating seating;
  ASSERT_TRUE(seating.sit({"Ana"}));
  ASSERT_TRUE(seating.sit({"Rui", {"first"}}));
  seating.set_away(Seat::one, true);
  for (int id = 0; id < 20; ++id) {
    ASSERT_TRUE(seating.claim(Seat::one, {id, "Rui", std::to_string(id)}));
    ASSERT_TRUE(seating.answer_claim(Seat::zero, Seat::one, id, true));
  }
  EXPECT_EQ(seating.seat_with("first"), Seat::one);
  EXPECT_EQ(seating.seat_with("19"), Seat::one);
  EXPECT_FALSE(seating.seat_with("0"));
}

}  // namespace
}  // namespace sambiki
