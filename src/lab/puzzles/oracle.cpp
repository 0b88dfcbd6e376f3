#include "lab/puzzles/oracle.hpp"

#include <algorithm>
#include <array>
#include <cstddef>

namespace sambiki {
namespace {

constexpr std::size_t kOracleWork = 1'000'000;

}  // namespace

/// One way for the trick to go on.
struct Oracle::Line {
  const Oracle* oracle;
  Seat asker;
  Table table;
  BySeat<Split> splits = {};
  std::array<Play, kSeatCount> plays = {};

  [[nodiscard]] Upshot after(const Move& move) const {
    Line next = *this;
    const std::size_t turn = table.trick().size();
    if (move.kind == MoveKind::reroll) {
      next.table.note_reroll();
    } else {
      next.splits[move.seat].remove(move.colour);
      next.plays.at(turn) = {{move.colour, *move.pose}, move.banana};
      if (turn + 1 < kSeatCount) {
        next.table.note_play(SeenPlay::of(next.plays.at(turn)));
      } else {
        next.table.note_trick(next.plays);
      }
    }
    Upshot upshot = next.table.to_move() ? next.before_the_roll() : next.at_its_end();
    upshot.move = move;
    return upshot;
  }

  [[nodiscard]] Upshot at_its_end() const {
    const Seat leader = table.leader();
    const Splits in_order{splits[leader], splits[sambiki::after(leader, 1)],
                          splits[sambiki::after(leader, 2)]};
    const double chance = oracle->solver_.value(table.round(), in_order,
                                                oracle->graph_.node_of(table), table.spendable());
    return {.chance = chance, .takes = leader == asker ? 1.0 : 0.0, .ruin = chance > 0 ? 0.0 : 1.0};
  }

  /// The mean, over the poses that the seat to move may have, of its best move.
  [[nodiscard]] Upshot before_the_roll() const {
    const std::vector<Monkey> held = Hand::lying(splits[*table.to_move()]).monkeys();
    const ByPose<double> odds = table.scenario().pose_chances();
    std::vector<Upshot> known;
    Upshot mean;
    for (unsigned roll = 0; roll < 1U << 2 * held.size(); ++roll) {
      Hand hand;
      double weight = 1;
      for (std::size_t at = 0; at < held.size(); ++at) {
        const auto pose = static_cast<Pose>(roll >> 2 * at & 3U);
        hand.add({held[at].colour, pose});
        weight *= odds[pose];
      }
      const Upshot best = best_with(hand, known);
      mean.chance += weight * best.chance;
      mean.takes += weight * best.takes;
      mean.ruin += weight * best.ruin;
    }
    return mean;
  }

  Upshot best_with(Hand hand, std::vector<Upshot>& known) const {
    Upshot best{.chance = -1};
    for (const Move move : legal_moves(table, SeenHand::of(hand))) {
      auto found = std::find_if(known.begin(), known.end(),
                                [&](const Upshot& each) { return each.move == move; });
      if (found == known.end()) found = known.insert(found, after(move));
      if (found->chance > best.chance) best = *found;
    }
    return best;
  }
};

Oracle::Oracle(const Scenario& scenario)
    : graph_(GoalGraph::of(scenario, kOracleWork).value()),
      solver_(graph_, scenario.bananas.spendable(kMaxBananas)) {}

std::vector<Upshot> Oracle::rate(const SeatView& view) const {
  Line line{this, *view.viewer, view.table};
  for (const Seat seat : kSeats) line.splits[seat] = view.hands[seat].split();
  for (std::size_t turn = 0; turn < view.table.trick().size(); ++turn) {
    const SeenPlay play = view.table.trick()[turn];
    line.plays.at(turn) = {{play.colour, *play.pose}, play.trump};
  }
  std::vector<Upshot> options;
  for (const Move move : view.legal()) options.push_back(line.after(move));
  std::stable_sort(options.begin(), options.end(),
                   [](const Upshot& a, const Upshot& b) { return a.chance > b.chance; });
  return options;
}

}  // namespace sambiki
