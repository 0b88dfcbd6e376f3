#include "testing/brute_force.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <limits>
#include <optional>

#include "referee/game.hpp"
#include "rules/legal.hpp"
#include "solver/solver.hpp"
#include "testing/random_games.hpp"

namespace sambiki {
namespace {

/// Tries every roll and every legal move on a real `Table`, sharing nothing with the solver. As
/// the ceiling has it, nobody talks or sees another hand, and everybody sees into the box.
struct BruteForce {
  /// By `key_of`.
  using ByMove = std::array<std::optional<double>, kKindCount * 4 + 1>;

  Table table;
  ByPose<double> chances = table.scenario().pose_chances();
  BySeat<Split> splits{};
  std::array<Play, kSeatCount> plays{};

  double value() {
    if (table.phase() == Phase::over) return outcome(table) == Outcome::won ? 1 : 0;
    if (table.phase() == Phase::roll) table.note_roll();
    while (table.phase() == Phase::talk) table.note_say();
    std::vector<Colour> colours;
    for (const Monkey monkey : Hand::lying(splits[mover()]).monkeys())
      colours.push_back(monkey.colour);
    ByMove by_move;
    return over_rolls(colours, {}, by_move);
  }

  static int key_of(const Move& move) {
    if (move.kind == MoveKind::reroll) return kKindCount * 4;
    const int kind = Monkey{move.colour, move.pose.value_or(Pose::back)}.kind();
    return kind * 4 + (move.banana ? 3 : index(move.turn));
  }

  Seat mover() const { return table.to_move().value(); }

  double over_rolls(std::span<const Colour> unrolled, Hand hand, ByMove& by_move) const {
    const bool blind = table.blind(mover());
    if (blind || unrolled.empty()) {
      double best = 0;
      for (const Move move :
           legal_moves(table, blind ? SeenHand::of(splits[mover()]) : SeenHand::of(hand))) {
        std::optional<double>& known = by_move[key_of(move)];
        if (!known) known = after_move(move);
        best = std::max(best, *known);
      }
      return best;
    }
    double sum = 0;
    for (const Pose pose : kPoses) {
      Hand more = hand;
      more.add({unrolled.front(), pose});
      sum += chances[pose] * over_rolls(unrolled.subspan(1), more, by_move);
    }
    return sum;
  }

  double after_move(const Move& move) const {
    if (move.kind == MoveKind::reroll) {
      BruteForce next = *this;
      next.table.note_reroll();
      return next.value();
    }
    if (move.pose) return after_play({{move.colour, *move.pose}, move.banana}, move.turn);
    double sum = 0;
    for (const Pose pose : kPoses) {
      sum += chances[pose] * after_play({{move.colour, pose}, move.banana}, move.turn);
    }
    return sum;
  }

  double after_play(Play from_hand, Turn turning) const {
    const Play play = table.laid(from_hand, turning);
    BruteForce next = *this;
    const std::size_t turn = table.trick().size();
    next.splits[mover()].remove(play.monkey.colour);
    next.plays[turn] = play;
    if (turn + 1 == kSeatCount) {
      next.table.note_trick(next.plays, turning);
    } else {
      next.table.note_play({play.monkey.colour, play.monkey.pose, play.trump}, turning);
    }
    return next.value();
  }
};

/// A random game of such a scenario, at the start of `round`.
Game random_endgame(GameSetup& setup, int round, const ScenarioFilter& wanted, Rng& rng) {
  Scenario scenario = random_scenario(rng);
  while (wanted && !wanted(scenario)) scenario = random_scenario(rng);
  setup = {std::make_shared<const Scenario>(scenario), kSeats[rng.below(kSeatCount)], kMaxBananas};
  Game game(setup);
  while (game.table().round() < round) {
    if (game.chance_due()) {
      game.draw(rng);
      continue;
    }
    const MoveSet legal = game.legal();
    const Move move = legal[rng.below(legal.size())];
    // Some bananas must last until the end.
    if (!move.costs_banana() || rng.below(6) == 0) game.make(move, rng).value();
  }
  return game;
}

}  // namespace

double widest_gap_to_brute_force(int round, int count, int most_bananas,
                                 const ScenarioFilter& wanted) {
  double widest = 0;
  Rng rng(round);
  for (int compared = 0; compared < count;) {
    GameSetup setup;
    const Game game = random_endgame(setup, round, wanted, rng);
    const Table& table = game.table();
    if (doomed(table) || table.spendable() > most_bananas) continue;
    const GoalGraph graph = GoalGraph::of_all(*setup.scenario, {20'000, ~std::size_t{0}});
    if (!graph.whole() || !graph.automaton().exact) continue;
    if (!graph.complete()) return std::numeric_limits<double>::infinity();

    BruteForce brute{table};
    Splits splits{};
    for (int turn = 0; turn < kSeatCount; ++turn) {
      const Seat seat = after(table.leader(), turn);
      splits[turn] = brute.splits[seat] = game.open_view().hands[seat].split();
    }
    const Solver solver(graph, table.spendable());
    const double solved = solver.value(round, splits, graph.node_of(table), table.spendable());
    widest = std::max(widest, std::abs(solved - brute.value()));
    if (graph.node_of(table) >= kFirstOpenNode) ++compared;
  }
  return widest;
}

}  // namespace sambiki
