#include "room/daily_plan.hpp"

#include <cstdint>
#include <fstream>
#include <string>
#include <variant>
#include <vector>

#include <gtest/gtest.h>

namespace sambiki {
namespace {

// Players compare results for a date, so this file must never be edited.
TEST(DailyDeal, AYearOfThemNeverChanges) {
  std::ifstream pins(SAMBIKI_SOURCE_DIR "/src/room/fixtures/daily-2027.txt");
  Date date = *read_date("2027-01-01");
  for (std::string line; std::getline(pins, line); date = date + 1) {
    ASSERT_EQ(daily_fingerprint(date), line);
  }
  EXPECT_EQ(date.text(), "2028-01-01");
}

TEST(DailyDeal, AMonkeyThatIsKeptLandsTheSameWhateverElseWasPlayed) {
  const auto second_roll = [](int seed) {
    Seating seating;
    for (Chair& chair : seating.chairs) chair.bot = BotKind::random;
    Room room = *room_for(seating, daily_plan(*read_date("2027-03-07")));
    Rng rng(static_cast<std::uint64_t>(seed));
    room.start_if_full(rng);
    while (room.table().round() == 0) {
      const SeatView view = room.view(room.to_move());
      std::vector<Move> plays;
      for (const Move move : view.legal()) {
        if (!move.costs_banana()) plays.push_back(move);
      }
      EXPECT_TRUE(room.move(room.turn(), plays.at(rng.below(static_cast<int>(plays.size()))), rng));
    }
    return std::get<Rolled>(room.record().events.back()).hands;
  };
  const auto usual = second_roll(0);
  int differences = 0;
  for (int seed = 1; seed < 20; ++seed) {
    const auto other = second_roll(seed);
    for (const Seat seat : kSeats) {
      Hand unmatched = usual[seat];
      for (const Monkey monkey : other[seat].monkeys()) {
        if (unmatched.has(monkey)) unmatched.remove(monkey);
      }
      EXPECT_LE(unmatched.size(), 1);
      differences += unmatched.size();
    }
  }
  EXPECT_GT(differences, 0);
}

}  // namespace
}  // namespace sambiki
