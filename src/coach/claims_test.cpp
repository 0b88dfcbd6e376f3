// Every claim of a reason, against what the referee lets happen.

#include <algorithm>
#include <cmath>
#include <functional>
#include <set>
#include <string>
#include <vector>

#include <gtest/gtest.h>

#include "coach/reason_words.hpp"
#include "coach/reasoning.hpp"
#include "coach/review.hpp"
#include "notation/record.hpp"
#include "referee/game.hpp"
#include "rules/deals.hpp"
#include "testing/random_games.hpp"
#include "testing/scenarios.hpp"
#include "words/names.hpp"

namespace sambiki {
namespace {

/// Checks one reason at the true position, of which its mover saw only a part. What is claimed to
/// be certain must hold in every game played on from there, and what is claimed possible in some
/// trick that the rules allow.
class Audit {
 public:
  Audit(const Game& game, const Reason& reason, Rng& rng)
      : game_(game),
        table_(game.table()),
        reason_(reason),
        mover_(reason.move.seat),
        hand_(game.view(mover_).hands[mover_].split()),
        rng_(rng) {}

  [[nodiscard]] bool deed_holds() const {
    const Move& move = reason_.move;
    const Move& other = reason_.other;
    const auto taken = [&](const Table& end) { return winner(end) == mover_; };
    switch (reason_.deed) {
      case Deed::none: return true;
      case Deed::takes: return always(move, taken);
      case Deed::stays_out: return always(move, std::not_fn(taken));
      case Deed::tries_for: return power(move) > power(other) && possibly(move, taken);
      case Deed::tries_to_lose:
        return power(move) < power(other) && possibly(move, std::not_fn(taken));
      case Deed::leads_colour: return table_.trick().empty() && move.colour != other.colour;
      case Deed::keeps_colour: return hand_.count(other.colour) == 1 && move.colour != other.colour;
      case Deed::keeps_all: return hand_.count(other.colour) > 1 && move.colour != other.colour;
      case Deed::empties_colour: return hand_.count(move.colour) == 1;
      case Deed::shortens_colour:
        return std::ranges::all_of(
            kColours, [&](Colour each) { return hand_.count(each) <= hand_.count(move.colour); });
      case Deed::suits_hand: return reason_.hand == hand_;
      case Deed::shows: return move.kind == MoveKind::show;
      case Deed::asks: return move == Move::say(mover_, Signal::want);
      case Deed::offers: return move == Move::say(mover_, Signal::avoid);
      case Deed::tells:
        return std::get<Told>(Game(game_).make(move, rng_).value()).count == reason_.number;
      case Deed::rolls_to_take:
        return std::ranges::all_of(game_.legal().list(), [&](const Move& each) {
          return each.costs_banana() || always(each, std::not_fn(taken));
        });
      case Deed::rolls_to_lose:
        return game_.view(mover_).would_win(other) == true || other.costs_banana();
    }
    return false;
  }

  [[nodiscard]] bool claim_holds() const {
    const Seat seat = reason_.seat;
    const Split theirs = game_.open_view().hands[seat].split();
    const auto takes = [&](const Table& end) { return winner(end) == seat; };
    const auto counts = [&](const Table& end) { return (takes(end) || by_lead()) && grew(end); };
    switch (reason_.claim) {
      case Fact::alike:
      case Fact::banana_idle: return reason_.gap < kLeastGap;
      case Fact::banana_saved:
      case Fact::figures: return reason_.gap >= kLeastGap;
      case Fact::only_move: return game_.legal().size() == 1;
      case Fact::hopeless: return always({}, lost);
      case Fact::bids_add_up:
        return always(reason_.other, lost) && always({}, [&](const Table& end) {
                 int sum = 0;
                 for (const Seat each : kSeats) sum += end.bid(each).value_or(0);
                 return lost(end) || sum == reason_.number;
               });
      case Fact::other_loses:
        return always(reason_.other, [&](const Table& end) { return failed(end); });
      case Fact::must_take:
        return always({}, [&](const Table& end) { return takes(end) || failed(end); });
      case Fact::must_stay_out:
        return always({}, [&](const Table& end) { return !takes(end) || failed(end); });
      case Fact::needs_tricks: return reason_.number > 0 && needs(reason_.number);
      case Fact::leads_next: return seat != mover_ && table_.round() + 1 < kRounds && needs(1);
      case Fact::holds_only: return needs(1) && (theirs.present() - reason_.colours).empty();
      case Fact::kept_out:
        return !theirs.has(reason_.move.colour) &&
               always({}, [&](const Table& end) { return !takes(end) || lost(end); });
      case Fact::unfollowed:
        return needs(1) && std::ranges::all_of(kSeats, [&](Seat each) {
                 return each == seat ||
                        !game_.open_view().hands[each].split().has(reason_.move.colour);
               });
      case Fact::counts:
        return is_subject() && possibly(reason_.move, counts) &&
               always(reason_.move, [&](const Table& end) { return !takes(end) || grew(end); });
      case Fact::lead_counts:
        return by_lead() && is_subject() && seat == table_.leader() && always(reason_.move, counts);
      case Fact::may_count: return is_subject() && possibly(reason_.move, counts);
      case Fact::other_counts: return is_subject() && possibly(reason_.other, counts);
      case Fact::goal_colour: {
        const bool keeps = seat == mover_;
        const Colour colour = (keeps ? reason_.other : reason_.move).colour;
        return is_subject() && (keeps || seat == table_.receiver(mover_)) &&
               reason_.colours == ColourSet{colour} && goal().colours.contains(colour);
      }
    }
    return false;
  }

 private:
  using Test = std::function<bool(const Table&)>;

  static bool lost(const Table& end) { return outcome(end) == Outcome::lost; }
  [[nodiscard]] Goal goal() const { return reason_.goal.value_or(Goal{}); }
  [[nodiscard]] bool by_lead() const { return goal().count == Count::leads; }
  [[nodiscard]] bool failed(const Table& end) const {
    return reason_.goal ? status(end, *reason_.goal) == Status::failed : lost(end);
  }
  [[nodiscard]] Seat winner(const Table& end) const { return end.tricks()[table_.round()].winner; }
  [[nodiscard]] int power(const Move& move) const {
    return strength(laid_play(table_, move), table_.led().value_or(move.colour), table_.inverted());
  }
  [[nodiscard]] bool is_subject() const {
    const Place place = table_.place(reason_.seat);
    return reason_.goal && place_of(goal().who).value_or(place) == place;
  }
  [[nodiscard]] bool needs(int tricks) const {
    return always({}, [&](const Table& end) {
      return lost(end) || end.tricks_won(reason_.seat) - table_.tricks_won(reason_.seat) >= tricks;
    });
  }

  /// The table just after the trick in progress, played with these monkeys.
  [[nodiscard]] Table completed(const std::array<Play, kSeatCount>& plays) const {
    Table next = table_;
    for (std::size_t turn = next.trick().size(); turn < 2; ++turn) {
      next.note_play(SeenPlay::of(plays.at(turn)));
    }
    next.note_trick(plays);
    return next;
  }
  [[nodiscard]] bool grew(const Table& end) const {
    const Place place = table_.place(reason_.seat);
    const Table next = completed(end.tricks()[table_.round()].plays);
    return tallies(next, goal())[place].value > tallies(table_, goal())[place].value;
  }

  [[nodiscard]] bool always(const std::optional<Move>& move, const Test& test) const {
    constexpr int kPlayouts = 24;
    for (int playout = 0; playout < kPlayouts; ++playout) {
      Game game = game_;
      if (move) game.make(*move, rng_).value();
      game.finish_at_random(rng_, rng_);
      if (!test(game.table())) return false;
    }
    return true;
  }

  [[nodiscard]] bool possibly(const Move& move, const Test& test) const {
    const SeatView view = game_.view(mover_);
    const std::vector<Deal> deals = possible_deals(view);
    std::array<Play, kSeatCount> plays{};
    const std::function<bool(int)> fill = [&](int turn) {
      if (turn == kSeatCount) return test(completed(plays));
      const Seat seat = after(table_.leader(), turn);
      const auto led = turn == 0 ? std::nullopt : std::optional(plays[0].monkey.colour);
      for (const Play play : plays_of(view, deals, move, seat, led)) {
        plays.at(turn) = play;
        if (fill(turn + 1)) return true;
      }
      return false;
    };
    return fill(0);
  }

  /// As they would count in the trick.
  [[nodiscard]] std::vector<Play> plays_of(const SeatView& view, const std::vector<Deal>& deals,
                                           const Move& move, Seat seat,
                                           std::optional<Colour> led) const {
    std::vector<Play> plays;
    const int turn = distance(table_.leader(), seat);
    for (const Pose pose : kPoses) {
      if (seat == mover_) plays.push_back(laid_play(table_, move, pose));
      if (table_.has_played(seat) && view.trick_poses.at(turn).contains(pose)) {
        plays.push_back({{table_.trick()[turn].colour, pose}, table_.trick()[turn].trump});
      }
    }
    if (!plays.empty()) return plays;
    ColourSet colours;
    for (const Deal& deal : deals) {
      const ColourSet held = (deal.splits[seat] - table_.played(seat)).present();
      colours = colours | table_.plays().playable(held, led);
    }
    for (unsigned kind = 0; kind < kKindCount; ++kind) {
      const Monkey monkey = Monkey::of_kind(kind);
      if (!colours.contains(monkey.colour)) continue;
      plays.push_back(table_.plays().laid({monkey}, Turn::none, led));
      if (monkey.colour != led && table_.can_pay(BananaUse::trump)) plays.push_back({monkey, true});
    }
    return plays;
  }

  const Game& game_;
  const Table& table_;
  const Reason& reason_;
  Seat mover_;
  Split hand_;
  Rng& rng_;
};

class Claims : public testing::Test {
 protected:
  void audit(const Record& record, const Game& game, const Reason& reason) {
    const Audit audit(game, reason, rng);
    const bool holds = audit.deed_holds() && audit.claim_holds();
    const bool first = seen.emplace(reason.deed, reason.claim).second;
    kinds.insert(reason.move.kind);
    ++audited;
    if (holds && !first) return;
    const Text words = reason_text(game.table(), reason, Voice::to_mover);
    EXPECT_TRUE(holds) << words.in(Language::english) << "\n"
                       << move_text(reason.move).in(Language::english) << ", not "
                       << move_text(reason.other).in(Language::english) << "\n"
                       << record_to_text(record);
    for (const auto& version : words.versions()) {
      EXPECT_EQ(version.second.find_first_of("{_"), std::string::npos) << version.second;
    }
  }

  [[nodiscard]] bool saw(Fact claim) const {
    return std::ranges::any_of(seen, [&](const auto& each) { return each.second == claim; });
  }

  /// Games by the hints, with a slip one time in four, and their reviews.
  void coach_games(const std::shared_ptr<const Scenario>& scenario, int games) {
    BotCache bots;
    const GameSetup setup{scenario, Seat::one};
    Coach coach(bots, setup);
    for (int played = 0; played < games && !HasFailure(); ++played) {
      Record record{setup, {}};
      Game game(setup);
      while (!game.over() && !doomed(game.table())) {
        if (game.chance_due()) {
          record.events.push_back(game.draw(rng));
          continue;
        }
        const Hint advice = coach.hint(game.view(game.table().to_move()));
        audit(record, game, advice.reason);
        const MoveSet legal = game.legal();
        const Move move = rng.below(4) == 0 ? legal[rng.below(legal.size())] : advice.move;
        record.events.push_back(game.make(move, rng).value());
      }
      audit_review(record, review(coach, record));
    }
  }

  void audit_review(const Record& record, const Review& reviewed) {
    double chance = reviewed.start;
    for (const ReviewStep& step : reviewed.steps) {
      chance += step.change;
      EXPECT_NEAR(step.chance, chance, 1e-9);
      if (!step.verdict) continue;
      const Record before = beginning(record, step.event);
      audit(before, replay(before).value(), step.verdict->reason);
    }
    EXPECT_NEAR(chance, replay(record)->outcome() == Outcome::won ? 1 : 0, 1e-9);
    EXPECT_NEAR(reviewed.start + reviewed.luck + reviewed.moves, chance, 1e-9);
    EXPECT_LE(std::abs(reviewed.added), reviewed.start);
  }

  std::vector<RatedMove> rated_at_random(const SeatView& view) {
    std::vector<RatedMove> options;
    for (const Move move : view.legal()) options.push_back({move, 0.3 + 0.3 * rng.unit()});
    return options;
  }

  /// Sets any legal move against any other, as if a search had preferred it.
  void contrast_at_random(int games) {
    for (int played = 0; played < games && !HasFailure(); ++played) {
      Record record{random_setup(rng), {}};
      Game game(record.setup);
      std::optional<Lookout> lookout;
      while (!game.over() && !doomed(game.table())) {
        if (game.chance_due()) {
          record.events.push_back(game.draw(rng));
          continue;
        }
        const MoveSet legal = game.legal();
        const std::vector<RatedMove> options{{legal[rng.below(legal.size())], 0.6},
                                             {legal[rng.below(legal.size())], 0.3}};
        const SeatView view = game.view(game.table().to_move());
        Grounds grounds{.view = view,
                        .rate = [&](const SeatView& any) { return rated_at_random(any); }};
        if (view.table.phase() == Phase::talk || view.table.phase() == Phase::play) {
          grounds.lookout = lookout ? &*lookout : &lookout.emplace(view.table);
          grounds.prospects = grounds.lookout->prospects(view);
        }
        if (options[0].move != options[1].move) {
          audit(record, game, reason_for(grounds, options, options[0], options[1].move));
        }
        record.events.push_back(game.make(options[0].move, rng).value());
      }
    }
  }

  Rng rng{7};
  std::set<std::pair<Deed, Fact>> seen;
  std::set<MoveKind> kinds;
  int audited = 0;
};

TEST_F(Claims, OfHintsAndReviewsAreTrue) {
  for (const char* rules : {
           "goal = [{who = 'each', at_least = 1}]",
           "goal = [{who = 'first', rounds = [1, 2], exactly = 'bid'},"
           "  {who = 'second', rounds = [1, 2], exactly = 'bid'},"
           "  {who = 'third', rounds = [1, 2], exactly = 'bid'}]",
           "goal = [{who = 'second', rounds = [1, 2, 3], pose = 'standing', at_least = 1}]",
       }) {
    coach_games(shared_scenario(rules), 32);
  }
  EXPECT_GT(audited, 2000);
  for (const Fact claim : {Fact::bids_add_up, Fact::must_take, Fact::must_stay_out,
                           Fact::needs_tricks, Fact::holds_only, Fact::may_count}) {
    EXPECT_TRUE(saw(claim)) << index(claim);
  }
}

TEST_F(Claims, OfTheDraftThePassTellsAndTurnsAreTrue) {
  for (const char* rules : {
           "task = [{goal = {count = 'leads', colour = 'grey', rounds = [1, 2], at_least = 1}},"
           "  {goal = {rounds = [1, 2], exactly = 0}}]",
           "table = {pass = 'left', tells = 1}\n"
           "goal = [{who = 'second', rounds = [1, 2], colour = 'white', at_least = 1}]",
           "bananas = {uses = ['turn'], limit = 1}\ntable.trump_colour = 'grey'\n"
           "goal = [{who = 'third', rounds = [1, 2], sum = [4, 5, 6], at_least = 1}]",
       }) {
    coach_games(shared_scenario(rules), 8);
  }
  for (const MoveKind kind : {MoveKind::take, MoveKind::pass, MoveKind::play}) {
    EXPECT_TRUE(kinds.contains(kind)) << index(kind);
  }
}

TEST_F(Claims, AreTrueOfAnyTwoMovesInAnyScenario) {
  contrast_at_random(120);
  EXPECT_GT(audited, 100);
}

/// See docs/coach.md.
TEST_F(Claims, DISABLED_AreTrueAtLength) {
  for (const char* name :
       {"promises", "fair-shares-trump", "in-the-box", "three-wise-monkeys", "grey-collector",
        "colour-keepers", "acrobats", "chatter", "chores", "grey-skies", "hand-me-down",
        "musical-chairs", "rainbow", "somersaults", "tell-tales", "volunteer"}) {
    coach_games(std::make_shared<Scenario>(bench_scenario(name)), 12);
  }
  contrast_at_random(1500);
  RecordProperty("reasons", audited);
  EXPECT_GT(audited, 10'000);
}

}  // namespace
}  // namespace sambiki
