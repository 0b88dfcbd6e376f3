#include "rules/view.hpp"

#include <gtest/gtest.h>

#include "referee/projection.hpp"
#include "rules/deals.hpp"
#include "testing/position.hpp"

namespace sambiki {
namespace {

constexpr const char* kAna = "b1 b3 w2 w2 g1 g4";
constexpr const char* kAnasColours = "b? b? w? w? g? g?";
constexpr const char* kUnseen = "?? ?? ?? ?? ?? ??";

/// Ana is in seat 0, and first.
Position anas_table(const std::string& rules) {
  return Position(rules).roll(kAna, "b1 b1 b2 b3 w1 w1", "w1 w3 g1 g1 g2 g3");
}

using Sights = std::array<std::string, 3>;

/// Ana's hand to herself, to a partner and to a spectator.
Sights anas_hand(const Position& game) {
  return {game.seen(Seat::zero, Seat::zero), game.seen(Seat::one, Seat::zero),
          game.seen(kSpectator, Seat::zero)};
}

std::string refusal_of(const SeenRecord& seen) {
  const auto view = view_from(seen);
  return view ? "" : view.error().code;
}

TEST(Sight, FollowsTheTableTraitsAndASpectatorGetsTheLeast) {
  EXPECT_EQ(anas_hand(anas_table("")), (Sights{kAna, kUnseen, kUnseen}));
  EXPECT_EQ(anas_hand(anas_table("table.open = ['first']")), (Sights{kAna, kAna, kAna}));
  EXPECT_EQ(anas_hand(anas_table("table.open_colours = ['first']")),
            (Sights{kAna, kAnasColours, kAnasColours}));
  EXPECT_EQ(anas_hand(anas_table("table.blind = ['first']")),
            (Sights{kAnasColours, kUnseen, kUnseen}));
  EXPECT_EQ(anas_hand(anas_table("table = {blind = ['first'], open = ['first']}")),
            (Sights{kAnasColours, kAna, kAnasColours}));
}

TEST(Sight, AShowTellsThePosesUntilTheNextRollAndTheColoursForGood) {
  Position game = anas_table("bananas.uses = ['show', 'reroll']\ntable.deaf = ['second']");
  EXPECT_EQ(anas_hand(game.show(kAna)), (Sights{kAna, kAna, kAna}));
  game.say(Signal::nothing).say(Signal::nothing).reroll("b4 b4 w4 w4 g4 g4");
  EXPECT_EQ(game.seen(Seat::one, Seat::zero), kAnasColours);
  game.play("b4 b1 g1").roll("b1 w1 w1 g1 g1", "b1 b1 b1 w1 w1", "w1 w1 g1 g1 g1");
  EXPECT_EQ(game.seen(Seat::one, Seat::zero), "b? w? w? g? g?");
}

TEST(Sight, ABlindSeatDoesNotSeeTheHandThatItShows) {
  EXPECT_EQ(anas_hand(anas_table("bananas.uses = ['show']\ntable.blind = ['first']").show(kAna)),
            (Sights{kAnasColours, kAna, kAnasColours}));
}

TEST(Sight, ADeafSeatSeesThatOthersSpokeAndKnowsOnlyItsOwnWord) {
  Position game = anas_table("table = {signals = true, deaf = ['second']}");
  game.say(Signal::want).say(Signal::avoid);
  using Heard = BySeat<std::optional<Signal>>;
  EXPECT_EQ(game.game().view(Seat::two).heard, (Heard{{Signal::want, Signal::avoid}}));
  EXPECT_EQ(game.game().view(Seat::one).heard, (Heard{{std::nullopt, Signal::avoid}}));
  EXPECT_EQ(game.game().view(kSpectator).heard, (Heard{{std::nullopt, Signal::avoid}}));
  EXPECT_EQ(game.table().talk(Seat::zero), Talked::spoke);
}

TEST(Sight, TheBoxHidesAPoseUntilTheTrickIsComplete) {
  Position game = anas_table("table.box = ['first']").play("b3 b2");
  const auto in_history = [&] {
    return std::get<SeenPlayed>(project(game.record(), Seat::two).events.at(2)).play.pose;
  };
  EXPECT_EQ(game.game().view(Seat::zero).played(0).pose, Pose::side);
  EXPECT_EQ(game.game().view(Seat::zero).winning(), Seat::zero);
  EXPECT_EQ(game.game().view(Seat::two).played(0), SeenPlay{Colour::brown});
  EXPECT_EQ(game.game().view(Seat::two).winning(), std::nullopt);
  EXPECT_EQ(in_history(), std::nullopt);
  game.play("g1");
  EXPECT_EQ(in_history(), Pose::side);
}

TEST(Sight, AnOpenHandDoesNotGiveAwayWhatWentIntoTheBox) {
  const Position game = anas_table("table = {box = ['first'], open = ['first']}").play("b3");
  const SeatView view = game.game().view(Seat::one);
  EXPECT_EQ(game.seen(Seat::one, Seat::zero), "b? w? w? g? g?");
  EXPECT_EQ(view.trick_poses[0], PoseSet({Pose::back, Pose::side}));
  EXPECT_EQ(view.would_win(Move::play(Seat::one, play_of("b3").monkey)), true);
  EXPECT_EQ(view.would_win(Move::play(Seat::one, play_of("b2").monkey)), std::nullopt);
}

TEST(ViewFrom, RefusesAHistoryMaskedForAnotherSeat) {
  SeenRecord seen = project(anas_table("").record(), Seat::zero);
  EXPECT_EQ(refusal_of(seen), "");
  seen.viewer = Seat::one;
  EXPECT_EQ(refusal_of(seen), "wrong_mask");
}

TEST(ViewFrom, RefusesAHistoryThatNoDealCouldGive) {
  Position game("");
  game.roll("b1 b1 b1 b1 b1 b1", "w1 w1 w1 w1 w1 w1", "g1 g1 g1 g1 g1 g1").play("b1");
  SeenRecord seen = project(game.record(), Seat::zero);
  seen.events.emplace_back(SeenPlayed{Seat::one, SeenPlay::of(play_of("b1"))});
  EXPECT_EQ(refusal_of(seen), "no_such_deal");
}

TEST(ViewFrom, NamesTheEventThatBreaksARule) {
  SeenRecord seen = project(anas_table("").record(), Seat::zero);
  seen.events.emplace_back(SeenPlayed{Seat::zero, SeenPlay::of(play_of("b4"))});
  EXPECT_EQ(refusal_of(seen), "not_in_hand");
  EXPECT_EQ(view_from(seen).error().details.at("event"), "2");
}

TEST(Deals, NarrowWithEachColourThatASeatFailsToFollow) {
  Position game = anas_table("");
  // The other twelve monkeys are four of each colour, and split in 19 ways.
  EXPECT_EQ(possible_deals(game.game().view(Seat::zero)).size(), 19U);
  // Seat 1 has all four browns, and seat 2 a grey: the rest is up to two of each other colour.
  const auto deals = possible_deals(game.play("b1 b1 g1").game().view(Seat::zero));
  EXPECT_EQ(deals.size(), 3U);
  for (const Deal& deal : deals) EXPECT_EQ(deal.splits[Seat::one].count(Colour::brown), 4);
}

}  // namespace
}  // namespace sambiki
