#include "solver/lookout.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <optional>
#include <vector>

#include <boost/unordered/unordered_flat_map.hpp>

#include "rules/deals.hpp"
#include "solver/splits.hpp"

namespace sambiki {
namespace {

constexpr std::size_t kLookoutGraphSteps = 200'000;
/// Steps from one position to the next, for one question.
constexpr int kLookoutSteps = 2'000'000;

/// A graph that was cut down to size calls some wins lost, so then it is one of no goals at all.
GoalGraph hopeful_graph(Scenario scenario) {
  const GraphBudget budget{kLookoutGraphSteps, ~std::size_t{0}};
  GoalGraph graph = GoalGraph::of_all(scenario, budget);
  const auto exact = [](const GoalGraph& part) { return part.automaton().exact; };
  if (std::all_of(graph.parts().begin(), graph.parts().end(), exact)) return graph;
  scenario.goals.clear();
  return GoalGraph::of_all(scenario, budget);
}

/// The start of a round, colours aside.
struct Milestone {
  int round = 0;
  Node node = kLost;
  int bananas = 0;

  std::uint64_t key() const {
    return std::uint64_t{node} << 5 | static_cast<unsigned>(round << 2 | bananas);
  }
};

/// Whether `wanted(outline, bananas left)` holds for any way to play a trick on from `turn`.
template <class Wanted>
// NOLINTNEXTLINE(misc-no-recursion): once for each turn
bool any_outline(const Scenario& scenario, const Splits& hands, const Outline& so_far, int turn,
                 int bananas, const Wanted& wanted) {
  if (turn == kSeatCount) return wanted(so_far, bananas);
  const PlayRules& rules = scenario.table.plays;
  const ColourSet held = hands[turn].present();
  const auto led = turn == 0 ? std::nullopt : std::optional(so_far.colours[0]);
  const bool pays = bananas > 0 && scenario.bananas.uses.contains(BananaUse::trump);
  for (const Colour colour : kColours) {
    if (!rules.playable(held, led).contains(colour)) continue;
    const int ways = pays && rules.trumpable(held, led).contains(colour) ? 2 : 1;
    for (int paid = 0; paid < ways; ++paid) {
      const Outline next = so_far.with(turn, colour, paid > 0);
      if (any_outline(scenario, hands, next, turn + 1, bananas - paid, wanted)) return true;
    }
  }
  return false;
}

/// Depth first, for one line that wins. Once its steps run out, any line may.
class WinFinder {
 public:
  explicit WinFinder(const GoalGraph& graph) : graph_(graph) {}

  /// With any colours, and at most `allowed` tricks for the seat that plays at `turn`.
  // NOLINTNEXTLINE(misc-no-recursion): once for each round
  bool by_goals(const Milestone& at, int turn = 0, int allowed = kRounds) {
    if (allowed < 0 || at.node == kLost) return false;
    if (at.node == kWon || steps_ > kLookoutSteps) return true;
    if (allowed >= kRounds - at.round) {
      turn = 0;
      allowed = kRounds;
    }
    const std::uint64_t key = at.key() << 5 | static_cast<unsigned>(allowed << 2 | turn);
    if (const auto known = by_goals_.find(key); known != by_goals_.end()) return known->second;
    const Alphabet& alphabet = graph_.alphabet(at.round);
    const std::vector<int>& costs = costs_of(at.round);
    bool found = false;
    for (int letter = 0; letter < alphabet.size() && !found; ++letter) {
      const int winner = alphabet[letter].winner;
      found = costs[letter] <= at.bananas && by_goals(step(at, letter, at.bananas - costs[letter]),
                                                      (turn + kSeatCount - winner) % kSeatCount,
                                                      allowed - (winner == turn ? 1 : 0));
    }
    return by_goals_[key] = found;
  }

  // NOLINTNEXTLINE(misc-no-recursion): once for each round
  bool with_hands(const Milestone& at, const Splits& hands) {
    if (!by_goals(at)) return false;
    if (at.node == kWon || steps_ > kLookoutSteps) return true;
    std::uint64_t key = at.key();
    for (const Split hand : hands) {
      for (const Colour colour : kColours)
        key = key << 3 | static_cast<unsigned>(hand.count(colour));
    }
    if (const auto known = with_hands_.find(key); known != with_hands_.end()) return known->second;
    const Alphabet& alphabet = graph_.alphabet(at.round);
    // NOLINTNEXTLINE(misc-no-recursion)
    const auto wins = [&](const Outline& outline, int left) {
      for (const auto& spelling : alphabet.spellings(outline)) {
        const Splits kept = after_trick(hands, outline.colours, alphabet[spelling.letter].winner);
        if (with_hands(step(at, spelling.letter, left), kept)) return true;
      }
      return false;
    };
    const bool found = any_outline(graph_.scenario(), hands, {}, 0, at.bananas, wins);
    return with_hands_[key] = found;
  }

  Milestone step(const Milestone& at, int letter, int bananas) {
    ++steps_;
    return {at.round + 1, graph_.next(at.round, at.node, letter), bananas};
  }

 private:
  /// The fewest bananas that spell each letter.
  const std::vector<int>& costs_of(int round) {
    std::vector<int>& costs = costs_[round];
    if (!costs.empty()) return costs;
    const Alphabet& alphabet = graph_.alphabet(round);
    costs.assign(alphabet.size(), kMaxBananas + 1);
    for (int id = 0; id < Outline::kCount; ++id) {
      const Outline outline = Outline::of_id(id);
      const int paid = (outline.second_trumps ? 1 : 0) + (outline.third_trumps ? 1 : 0);
      for (const auto& spelling : alphabet.spellings(outline)) {
        costs[spelling.letter] = std::min(costs[spelling.letter], paid);
      }
    }
    return costs;
  }

  const GoalGraph& graph_;
  int steps_ = 0;
  std::array<std::vector<int>, kRounds> costs_;
  boost::unordered_flat_map<std::uint64_t, bool> by_goals_;
  boost::unordered_flat_map<std::uint64_t, bool> with_hands_;
};

using TrickPoses = std::array<PoseSet, kSeatCount>;

PoseCube cube_of(const TrickPoses& poses) {
  PoseCube cube = 0;
  for (const Pose second : kPoses) {
    for (const Pose first : kPoses) {
      if (!poses[0].contains(first) || !poses[1].contains(second)) continue;
      cube |= PoseCube{poses[2].bits()} << cube_bit(first, second, Pose::back);
    }
  }
  return cube;
}

/// The trick as far as the view and the viewer's play settle it.
struct TrickSoFar {
  TrickSoFar(const SeatView& seen, const std::optional<Move>& play)
      : view(seen), bananas(seen.table.spendable()) {
    const Table& table = view.table;
    for (const SeenPlay& lying : table.trick()) {
      add(lying.colour, table.plays().paid_trump(lying.colour, lying.trump),
          view.trick_poses[size]);
    }
    if (!play) return;
    add(play->colour, play->banana,
        play->pose ? PoseSet{laid_play(table, *play).monkey.pose} : PoseSet::all());
    bananas -= play->costs_banana() ? 1 : 0;
  }

  void add(Colour colour, bool paid, PoseSet may_have) {
    outline = outline.with(size, colour, paid);
    poses[size++] = may_have;
  }

  /// The poses that a trick of these colours may have, with the help of `spare` bananas.
  PoseCube cube(const Outline& whole, int spare) const {
    TrickPoses all = poses;
    for (int turn = size; turn < kSeatCount; ++turn) {
      const SeenHand& hand = view.hands[after(view.table.leader(), turn)];
      const PoseSet lying = hand.hand().poses(whole.colours[turn]);
      const auto pays = [&](BananaUse use) { return spare > 0 && view.table.can_pay(use); };
      all[turn] = lying.empty() || pays(BananaUse::reroll) ? PoseSet::all() : lying;
      if (pays(BananaUse::turn)) {
        all[turn] = all[turn] | turned(lying, Turn::up) | turned(lying, Turn::down);
      }
    }
    return cube_of(all);
  }

  Trick trick(const Outline& whole, int bit) const {
    const std::array posed{kPoses[bit / 4 % 4], kPoses[bit / 16], kPoses[bit % 4]};
    const std::array paid{false, whole.second_trumps, whole.third_trumps};
    std::array<Play, kSeatCount> plays{};
    for (int turn = 0; turn < kSeatCount; ++turn) {
      plays[turn] = view.table.plays().laid({{whole.colours[turn], posed[turn]}, paid[turn]},
                                            Turn::none, whole.colours[0]);
    }
    return Trick::decide(view.table.leader(), plays, view.table.inverted());
  }

  const SeatView& view;
  int bananas;
  Outline outline;
  TrickPoses poses{};
  int size = 0;
};

/// The hands at the start of the round, in each deal that the view allows. The likeliest come
/// first, since an even deal is the quickest to find a win in.
std::vector<Splits> hands_at_roll(const SeatView& view, std::optional<Seat> follower) {
  const Table& table = view.table;
  std::vector<Deal> deals = possible_deals(view);
  std::stable_sort(deals.begin(), deals.end(),
                   [](const Deal& a, const Deal& b) { return a.chance > b.chance; });
  BySeat<Split> gone;
  for (const Trick& trick : table.tricks()) {
    for (const Seat seat : kSeats) gone[seat].add(trick.by(seat).monkey.colour);
  }
  std::vector<Splits> all(deals.size());
  for (std::size_t at = 0; at < deals.size(); ++at) {
    for (const Seat seat : kSeats) {
      all[at][distance(table.leader(), seat)] =
          seat == follower ? kAllMonkeys : deals[at].splits[seat] - gone[seat];
    }
  }
  return all;
}

/// Where the trick may leave the goals.
struct Landing {
  Milestone at;
  int winner = 0;  ///< In turns after the leader.
  bool winnable = false;
};

/// Follows the trick to each of its ends, and from there looks for a win.
class TrickSurvey {
 public:
  TrickSurvey(const GoalGraph& graph, const SeatView& view, const std::optional<Move>& play)
      : alphabet_(graph.alphabet(view.table.round())),
        table_(view.table),
        so_far_(view, play),
        now_{table_.round(), graph.node_of(table_)},
        finder_(graph),
        lists_ends_(play.has_value()) {}

  void add_deal(const Splits& hands) {
    const auto visit = [&](const Outline& outline, int left) {
      for (Landing& landing : landings(outline, left)) {
        landing.winnable =
            landing.winnable ||
            finder_.with_hands(landing.at, after_trick(hands, outline.colours, landing.winner));
      }
      return false;
    };
    any_outline(table_.scenario(), hands, so_far_.outline, so_far_.size, so_far_.bananas, visit);
  }

  Prospects prospects() {
    for (const std::vector<Landing>& some : landings_) {
      for (const Landing& landing : some) count_in(landing);
    }
    // A trick that is sure to come is not a need.
    for (const Seat seat : kSeats) {
      if (found_.can_take == SeatSet{seat} && found_.needs[seat] == 1) found_.needs[seat] = 0;
    }
    return found_;
  }

 private:
  /// They are worked out when a deal first allows the outline.
  std::vector<Landing>& landings(const Outline& outline, int left) {
    std::vector<Landing>& known = landings_[outline.id()];
    if (!known.empty()) return known;
    const PoseCube possible = so_far_.cube(outline, left);
    for (const auto& [letter, poses] : alphabet_.spellings(outline)) {
      if ((poses & possible) == 0) continue;
      known.push_back({finder_.step(now_, letter, left), alphabet_[letter].winner});
    }
    const PoseCube plain = left == so_far_.bananas ? so_far_.cube(outline, 0) : 0;
    for (PoseCube rest = lists_ends_ ? possible : 0; rest != 0; rest &= rest - 1) {
      const int bit = std::countr_zero(rest);
      found_.ends.push_back({so_far_.trick(outline, bit), (plain >> bit & 1) != 0});
    }
    return known;
  }

  void count_in(const Landing& landing) {
    const Seat winner = after(table_.leader(), landing.winner);
    found_.can_take.insert(winner);
    if (!landing.winnable) return;
    if (!found_.winnable()) found_.needs.items.fill(kRounds);
    found_.may_take.insert(winner);
    for (const Seat seat : kSeats) {
      int& needs = found_.needs[seat];
      const int taken = seat == winner ? 1 : 0;
      while (finder_.by_goals(landing.at, distance(winner, seat), needs - 1 - taken)) --needs;
    }
  }

  const Alphabet& alphabet_;
  const Table& table_;
  TrickSoFar so_far_;
  Milestone now_;
  WinFinder finder_;
  bool lists_ends_;
  std::array<std::vector<Landing>, Outline::kCount> landings_;
  Prospects found_;
};

}  // namespace

Play laid_play(const Table& table, const Move& move, Pose unseen) {
  return table.laid({{move.colour, move.pose.value_or(unseen)}, move.banana}, move.turn);
}

Lookout::Lookout(const Table& table)
    : takers_(table.takers()), graph_(hopeful_graph(table.scenario().drafted(takers_))) {}

Prospects Lookout::prospects(const SeatView& view, const std::optional<Move>& play,
                             std::optional<Seat> follower) const {
  TrickSurvey survey(graph_, view, play);
  for (const Splits& hands : hands_at_roll(view, follower)) survey.add_deal(hands);
  return survey.prospects();
}

}  // namespace sambiki
