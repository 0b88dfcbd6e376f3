// What holds at every step of random games of random scenarios.

#include "referee/game.hpp"

#include <algorithm>
#include <functional>
#include <vector>

#include <gtest/gtest.h>

#include "referee/projection.hpp"
#include "rules/deals.hpp"
#include "rules/forced.hpp"
#include "testing/random_games.hpp"

namespace sambiki {
namespace {

/// Calls `check` with the game and its record so far, after each event.
void at_every_step(int games, const std::function<void(const Game&, const Record&)>& check) {
  for (int seed = 0; seed < games && !testing::Test::HasFailure(); ++seed) {
    Rng rng(seed);
    const Record whole = random_record(random_setup(rng), rng);
    Game game(whole.setup);
    Record so_far{whole.setup};
    for (const Event& event : whole.events) {
      SCOPED_TRACE("seed " + std::to_string(seed) + ", event " +
                   std::to_string(so_far.events.size()));
      ASSERT_TRUE(game.apply(event));
      so_far.events.push_back(event);
      check(game, so_far);
    }
    ASSERT_TRUE(game.over());
  }
}

bool is_paid_for(const Event& event) {
  if (const auto* played = std::get_if<Played>(&event))
    return played->play.trump || played->turn != Turn::none;
  return std::holds_alternative<Rerolled>(event) || std::holds_alternative<Shown>(event);
}

/// The colours as dealt, and then as passed once all three have picked.
BySeat<Split> starting_hands(const Record& record) {
  BySeat<Split> splits = std::get<Dealt>(record.events.front()).splits;
  const std::optional<Direction> pass = record.setup.scenario->table.pass;
  for (std::size_t at = 1; pass && record.events.size() > kSeatCount && at <= kSeatCount; ++at) {
    const auto [seat, colour] = std::get<Passed>(record.events[at]);
    splits[seat].remove(colour);
    splits[after(seat, pass == Direction::left ? 1 : 2)].add(colour);
  }
  return splits;
}

TEST(AnyGame, ConservesMonkeysAndBananas) {
  at_every_step(300, [](const Game& game, const Record& record) {
    const Table& table = game.table();
    const SeatView all = game.open_view();
    for (const Seat seat : kSeats) {
      ASSERT_EQ(all.hands[seat].split() + table.played(seat), starting_hands(record)[seat]);
    }
    const auto spent = std::count_if(record.events.begin(), record.events.end(), is_paid_for);
    ASSERT_EQ(table.bananas() + spent, record.setup.bananas);
    ASSERT_LE(spent, table.scenario().bananas.limit);
  });
}

TEST(AnyGame, GivesEachViewerTheViewThatItCouldRebuildFromWhatItSaw) {
  at_every_step(100, [](const Game& game, const Record& record) {
    for (const Viewer viewer : std::array<Viewer, 4>{Seat::zero, Seat::one, Seat::two}) {
      const auto rebuilt = view_from(project(record, viewer));
      ASSERT_TRUE(rebuilt) << rebuilt.error().message;
      ASSERT_EQ(*rebuilt, game.view(viewer));
      ASSERT_EQ(rebuilt->legal(), rebuilt->to_move() ? game.legal() : MoveSet{});
    }
  });
}

TEST(AnyGame, LeavesTheTrueDealAmongThoseThatASeatThinksPossible) {
  at_every_step(40, [](const Game& game, const Record& record) {
    const auto is_true = [&](const Deal& deal) { return deal.splits == starting_hands(record); };
    for (const Seat seat : kSeats) {
      const auto deals = possible_deals(game.view(seat));
      ASSERT_EQ(std::count_if(deals.begin(), deals.end(), is_true), 1);
    }
  });
}

TEST(AnyGame, ListsAsLegalJustTheMovesThatBreakNoRule) {
  const auto every_move = [](Seat seat) {
    std::vector<Move> moves = MoveSet(seat, (2ULL << MoveSet::kReroll) - 1).list();
    const auto rest = (1ULL << (MoveSet::kEnd - MoveSet::kSecondWord)) - 1;
    for (const Move move : MoveSet(seat, rest, MoveSet::kSecondWord)) moves.push_back(move);
    return moves;
  };
  at_every_step(20, [&](const Game& game, const Record& /*record*/) {
    ASSERT_EQ(game.legal().empty(), game.chance_due() || game.over());
    Rng rng(0);
    for (const Seat seat : kSeats) {
      const SeatView view = game.view(seat);
      for (const Move move : every_move(seat)) {
        const bool legal = game.legal().contains(move);
        ASSERT_EQ(legal, !breach_of(view.table, view.hands[seat], move));
        Game copy = game;
        ASSERT_EQ(legal, copy.make(move, rng).has_value());
        ASSERT_TRUE(legal || copy.open_view() == game.open_view()) << "a refusal changes nothing";
      }
    }
  });
}

/// Plays on at random.
Game some_ending(Game game, Rng& rng) {
  while (!game.over()) {
    const MoveSet legal = game.legal();
    legal.empty() ? game.draw(rng) : game.make(legal[rng.below(legal.size())], rng).value();
  }
  return game;
}

TEST(AnyGame, NeverOverturnsAnEarlyVerdict) {
  std::array<int, 3> early{};
  Rng rng(0);
  at_every_step(300, [&](const Game& game, const Record& /*record*/) {
    const Table& table = game.table();
    const std::array endings{some_ending(game, rng), some_ending(game, rng)};
    for (const Goal& goal : table.goals()) {
      const Status now = status(table, goal);
      ASSERT_FALSE(game.over() && now == Status::open);
      if (table.round() > 0 && !game.over()) ++early[index(now)];
      for (const Game& ending : endings) {
        const bool held = status(ending.table(), goal) == Status::met;
        ASSERT_NE(now, held ? Status::failed : Status::met);
      }
    }
    for (const Game& ending : endings) {
      ASSERT_FALSE(ending.outcome() == Outcome::won && doomed(table));
      ASSERT_FALSE(ending.outcome() == Outcome::lost && safe(table));
    }
  });
  for (const int count : early) EXPECT_GT(count, 500);
}

TEST(Replay, NeedsNoGeneratorAndNamesTheEventThatItRefuses) {
  Rng rng(1);
  Record record = random_record(random_setup(rng), rng);
  ASSERT_TRUE(replay(record).value().over());
  record.events.insert(record.events.begin() + 5, record.events.front());
  const auto refused = replay(record);
  ASSERT_FALSE(refused);
  EXPECT_EQ(refused.error().details.at("event"), "5");
}

}  // namespace
}  // namespace sambiki
