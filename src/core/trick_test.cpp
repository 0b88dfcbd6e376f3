#include "core/trick.hpp"

#include <utility>

#include <gtest/gtest.h>

#include "testing/position.hpp"

namespace sambiki {
namespace {

using Taken = std::pair<int, WinReason>;

/// The turn that wins, from 0 for the leader, and why.
Taken taken(const char* led, const char* second, const char* third, bool inverted = false) {
  const Trick trick =
      Trick::decide(Seat::zero, {play_of(led), play_of(second), play_of(third)}, inverted);
  return {index(trick.winner), trick.reason()};
}

TEST(Trick, PosesRankUpsideDownThenSideThenStandingThenBack) {
  EXPECT_EQ(taken("b4", "b3", "b2"), Taken(0, WinReason::pose));
  EXPECT_EQ(taken("b1", "b3", "b2"), Taken(1, WinReason::pose));
  EXPECT_EQ(taken("b2", "b1", "b1"), Taken(0, WinReason::pose));
}

TEST(Trick, TheLaterMonkeyWinsATie) {
  EXPECT_EQ(taken("w1", "w1", "w1"), Taken(2, WinReason::tie));
  EXPECT_EQ(taken("w3", "w3", "w2"), Taken(1, WinReason::tie));
}

TEST(Trick, TheLedColourBeatsAnyPoseOfAnother) {
  EXPECT_EQ(taken("g1", "b4", "w4"), Taken(0, WinReason::colour));
  EXPECT_EQ(taken("g2", "b2", "g1"), Taken(0, WinReason::pose));
}

TEST(Trick, ATrumpBeatsTheLedColour) {
  EXPECT_EQ(taken("b4", "w1*", "b4"), Taken(1, WinReason::trump));
  EXPECT_EQ(taken("b4", "w1*", "w1"), Taken(1, WinReason::trump));
}

TEST(Trick, TwoTrumpsGoByPoseAndThenByTurnWhateverTheirColours) {
  EXPECT_EQ(taken("b4", "w2*", "g1*"), Taken(1, WinReason::pose));
  EXPECT_EQ(taken("b4", "g2*", "w2*"), Taken(2, WinReason::tie));
}

TEST(Trick, InvertingReversesOnlyThePoses) {
  EXPECT_EQ(taken("b1", "b2", "b4", true), Taken(0, WinReason::pose));
  EXPECT_EQ(taken("b1", "b1", "b4", true), Taken(1, WinReason::tie));
  EXPECT_EQ(taken("b4", "w1", "g1", true), Taken(0, WinReason::colour));
  EXPECT_EQ(taken("b1", "w4*", "b1", true), Taken(1, WinReason::trump));
}

TEST(Trick, TurnsGoClockwiseFromTheLeader) {
  const Trick trick =
      Trick::decide(Seat::two, {play_of("b1"), play_of("b4"), play_of("b2")}, false);
  EXPECT_EQ(trick.winner, Seat::zero);
  EXPECT_EQ(trick.by(Seat::one), play_of("b2"));
  EXPECT_EQ(trick.winning(), play_of("b4"));
}

TEST(Seat, PlacesCountClockwiseFromTheFirstPlayer) {
  EXPECT_EQ(seat_of(Place::second, Seat::two), Seat::zero);
  EXPECT_EQ(place_of(Seat::zero, Seat::one), Place::third);
  EXPECT_EQ(seats_of({Place::first, Place::third}, Seat::two), SeatSet({Seat::two, Seat::one}));
}

}  // namespace
}  // namespace sambiki
