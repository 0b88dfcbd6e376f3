#include "solver/lookout.hpp"

#include <gtest/gtest.h>

#include "referee/game.hpp"
#include "testing/position.hpp"
#include "testing/random_games.hpp"

namespace sambiki {
namespace {

/// Tries every move, and every last roll, with the referee. No seat may be blind or re-roll.
// NOLINTNEXTLINE(misc-no-recursion): once for each event
bool referee_can_win(const Game& game, Rng& rng) {
  if (game.over()) return game.outcome() == Outcome::won;
  if (game.chance_due()) {
    for (int poses = 0; poses < 64; ++poses) {
      Rolled rolled;
      for (const Seat seat : kSeats) {
        const Colour colour = game.open_view().hands[seat].split().present().front();
        rolled.hands[seat].add({colour, kPoses[poses >> (2 * index(seat)) & 3]});
      }
      Game next = game;
      EXPECT_TRUE(next.apply(rolled));
      if (referee_can_win(next, rng)) return true;
    }
    return false;
  }
  for (const Move move : game.legal()) {
    Game next = game;
    next.make(move, rng).value();
    if (referee_can_win(next, rng)) return true;
  }
  return false;
}

TEST(Lookout, AgreesWithTheRefereeOnWhetherTheLastTwoTricksCanWin) {
  Rng rng(3);
  int won = 0;
  int lost_by_colours = 0;
  for (const char* rules :
       {"goal = [{who = 'each', exactly = 2}]",
        "bananas = {uses = ['trump'], limit = 1}\ntable.inverted = [5]\n"
        "goal = [{who = 'third', rounds = [5, 6], pose = 'side', exactly = 2}]",
        "table = {trump_colour = 'grey', no_lead = 'white'}\n"
        "goal = [{who = 'first', rounds = [5, 6], led = 'brown', at_least = 1}]"}) {
    const Position start(rules);
    const Lookout lookout(start.table());
    for (int games = 0; games < 25; ++games) {
      Game game = start.game();
      while (game.table().round() < 4 || game.chance_due()) {
        game.chance_due() ? game.draw(rng) : game.make(game.legal()[0], rng).value();
      }
      if (doomed(game.table())) continue;
      const bool can_win = referee_can_win(game, rng);
      ASSERT_EQ(lookout.prospects(game.open_view()).winnable(), can_win) << rules;
      ASSERT_TRUE(!can_win || lookout.prospects(game.view(kSpectator)).winnable()) << rules;
      ++(can_win ? won : lost_by_colours);
    }
  }
  EXPECT_GT(won, 5);
  EXPECT_GT(lost_by_colours, 5);
}

}  // namespace
}  // namespace sambiki
