#include "planner/advice.hpp"

#include <map>

#include "planner/talk.hpp"

namespace sambiki {
namespace {

double play_rating(const Ratings& ratings, const Move& move, const ByPose<double>& odds) {
  for (int item = 0; item < ratings.menu.size; ++item) {
    const Menu::Item offered = ratings.menu.items[item];
    if (offered.colour != move.colour || offered.trump != move.banana) continue;
    if (move.pose) return ratings.plays[item][index(*move.pose)];
    double mean = 0;
    for (const Pose pose : kPoses) mean += odds[pose] * ratings.plays[item][index(pose)];
    return mean;
  }
  return 0;
}

std::vector<RatedMove> rate_opening_bids(const Plan& plan, const SeatView& view) {
  const PublicPosition position = position_of(plan, view);
  Plan::Reader reader(plan, 0);
  std::map<Node, std::vector<float>> by_start;
  const auto worth = [&](const Bids& bids) -> std::span<const float> {
    const Node start = plan.rules().graph.start(bids);
    std::vector<float>& values = by_start[start];
    if (values.empty()) values = reader.values({position.belief, start, position.bananas});
    return values;
  };
  const Belief& belief = *position.belief;
  return rate_bids(
      {belief, plan.beliefs().workings(belief), view.table.scenario().bidders(), worth}, view);
}

}  // namespace

PublicPosition position_of(const Plan& plan, const SeatView& view) {
  return {&plan.beliefs().at(view, public_hands(view.table)),
          plan.rules().graph.node_of(view.table),
          std::min(view.table.spendable(), plan.spendable())};
}

std::array<std::optional<Hand>, kSeatCount> seen_hands(const SeatView& view) {
  const Table& table = view.table;
  std::array<std::optional<Hand>, kSeatCount> seen;
  for (int turn = 0; turn < kSeatCount; ++turn) {
    const Seat seat = after(table.leader(), turn);
    if (table.sight(after(seat), seat) != Sight::all) continue;
    if (!table.has_played(seat)) {
      if (view.hands[seat].sight() == Sight::all) seen[turn] = view.hands[seat].hand();
      continue;
    }
    // All that still matters of this hand is which of its monkeys may be in the box.
    Hand candidates;
    for (const Pose pose : kPoses) {
      if (view.trick_poses[turn].contains(pose)) candidates.add({table.trick()[turn].colour, pose});
    }
    seen[turn] = candidates;
  }
  return seen;
}

std::vector<RatedMove> rate_plays(TrickSearch& search, const SeatView& view) {
  const MoveSet legal = view.legal();
  const Ratings ratings =
      search.rate(view.table.trick(), view.trick_poses, view.hands[legal[0].seat].split());
  const ByPose<double> odds = view.table.scenario().pose_chances();
  std::vector<RatedMove> rated;
  double best_free = 0;
  for (const Move move : legal) {
    double chance = 0;
    switch (move.kind) {
      case MoveKind::play: chance = play_rating(ratings, move, odds); break;
      // A blind seat gains nothing by a re-roll, so the search has no rating for one.
      case MoveKind::reroll: chance = ratings.reroll.value_or(best_free); break;
      case MoveKind::pass:
      case MoveKind::take:
      case MoveKind::tell:
      case MoveKind::say:
      case MoveKind::show:
      case MoveKind::bid: continue;  // These are not made in a trick.
    }
    if (!move.costs_banana()) best_free = std::max(best_free, chance);
    rated.push_back({move, chance});
  }
  return rated;
}

std::vector<RatedMove> rate_bids(const Auction& auction, const SeatView& view) {
  const MoveSet legal = view.legal();
  const auto chances = auction.rate(bids(view.table), view.hands[legal[0].seat].split());
  std::vector<RatedMove> rated;
  for (const Move move : legal) rated.push_back({move, chances[move.amount]});
  return rated;
}

bool searchable(const Scenario& scenario) {
  const TableRules& table = scenario.table;
  return scenario.tasks.empty() && !scenario.bananas.uses.contains(BananaUse::turn) &&
         !table.plays.trump_colour && !table.rotate && !table.pass && table.tells == 0 &&
         (table.inverted.empty() || table.inverted.full());
}

std::vector<RatedMove> rate_moves(const Plan& plan, const SeatView& view, double price) {
  if (!searchable(view.table.scenario())) {
    std::vector<RatedMove> alike;
    for (const Move move : view.legal()) alike.push_back({move, 0.5});
    return alike;
  }
  if (view.table.phase() == Phase::bid) return rate_opening_bids(plan, view);
  const PublicPosition position = position_of(plan, view);
  if (position.node < kFirstOpenNode) {
    std::vector<RatedMove> settled;
    for (const Move move : view.legal())
      settled.push_back({move, position.node == kWon ? 1.0 : 0.0});
    return settled;
  }
  Plan::Reader reader(plan, view.table.round());
  return rate_in_round(plan, reader, position,
                       {.seen = seen_hands(view), .price = static_cast<float>(price)}, view);
}

}  // namespace sambiki
