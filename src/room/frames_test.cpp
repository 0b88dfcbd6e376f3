#include "room/frames.hpp"

#include <gtest/gtest.h>

#include "referee/game.hpp"
#include "referee/projection.hpp"
#include "testing/random_games.hpp"

namespace sambiki {
namespace {

/// A deal, and then six times a roll and three plays, with seat 0 to lead.
Record plain_game() {
  Rng rng(1);
  return random_record({std::make_shared<const Scenario>()}, rng);
}

std::vector<int> moments(int events, Viewer viewer, std::optional<int> since = std::nullopt) {
  const Record record = beginning(plain_game(), events);
  std::vector<int> found;
  for (const Frame& frame : frames_of(record, viewer, since)) found.push_back(frame.events);
  return found;
}

TEST(Frames, ShowAFinishedTrickBeforeTheNextRoll) {
  EXPECT_EQ(moments(6, Seat::zero), std::vector{5});
  EXPECT_TRUE(moments(7, Seat::zero).empty());
}

TEST(Frames, OpenOnTheRollUnlessTheViewerHasPlayed) {
  EXPECT_EQ(moments(4, Seat::two), (std::vector{2, 3}));
  EXPECT_EQ(moments(3, kSpectator), std::vector{2});
  EXPECT_TRUE(moments(4, Seat::zero).empty());
}

TEST(Frames, ShowTheDraftSinceTheViewersLastMove) {
  Scenario scenario;
  scenario.tasks.resize(3, Task{{}, {Goal{{}, Who::taker}}});
  Rng rng(1);
  // The deal, three takes and the roll.
  const Record record =
      beginning(random_record({std::make_shared<const Scenario>(scenario)}, rng), 5);
  const auto seen = [&](Viewer viewer) {
    std::vector<int> found;
    for (const Frame& frame : frames_of(record, viewer)) found.push_back(frame.events);
    return found;
  };
  EXPECT_EQ(seen(kSpectator), (std::vector{1, 2, 3, 4}));
  EXPECT_EQ(seen(Seat::two), std::vector{4});
}

TEST(Frames, FillTheGapOfAClientThatSkippedStates) {
  EXPECT_EQ(moments(8, Seat::zero, 3), (std::vector{4, 5, 6, 7}));
  EXPECT_EQ(moments(4, Seat::zero, 0), (std::vector{2, 3}));
  EXPECT_EQ(moments(6, Seat::zero, 25), std::vector{5});
}

TEST(Frames, HoldOnlyWhatTheViewerKnewAtThatMoment) {
  for (int seed = 0; seed < 30; ++seed) {
    Rng rng(seed);
    const Record record = random_record(random_setup(rng), rng);
    const Viewer viewer = seed % 4 == 3 ? kSpectator : Viewer(kSeats[seed % 4]);
    const auto frames = frames_of(record, viewer, 0);
    ASSERT_GE(frames.size(), 23U);
    for (const Frame& frame : frames) {
      ASSERT_EQ(frame.view, *view_from(project(beginning(record, frame.events), viewer))) << seed;
    }
  }
}

}  // namespace
}  // namespace sambiki
