#include "planner/observer.hpp"

#include <algorithm>
#include <utility>

#include "planner/talk.hpp"

namespace sambiki {
namespace {

/// How often a play is thought to be made at random: one of its own kind's, a person's beyond its
/// expected slips, and either's where it may have had grounds that the table no longer shows.
constexpr float kStrayPlay = 0.02F;
constexpr float kStrayPersonsPlay = 0.2F;
constexpr float kStrayInMurk = 0.25F;

/// How many times a trick is searched to find habits that suit those who read them, and how much
/// of the first search and of each later one goes into them.
constexpr int kTrickPasses = 2;
constexpr int kFirstTrickPasses = 4;
constexpr float kFirstShare = 0.8F;
constexpr float kLaterShare = 0.5F;
constexpr int kBidPasses = 4;

std::string key_of_takers(const Takers& takers) {
  std::string key;
  for (const TaskSet taken : takers) key += static_cast<char>(taken.bits());
  return key;
}

/// The seats whose colours the scenario has laid open by the roll of a round.
SeatSet open_by(const Table& table, int round) {
  const TableRules& rules = table.scenario().table;
  PlaceSet places;
  for (int at = 0; at <= round; ++at) {
    places = places | rules.in_round(rules.open | rules.open_colours, at);
  }
  return seats_of(places, table.first());
}

std::array<Laid, kSeatCount> laid_in(const Table& table, int round) {
  const Trick& trick = table.tricks()[round];
  std::array<Laid, kSeatCount> laid;
  for (int turn = 0; turn < kSeatCount; ++turn) {
    const Play play = trick.plays[turn];
    laid[turn] = Laid::of(table.plays(), play, table.turn_of(round, after(trick.leader, turn)));
  }
  return laid;
}

/// Whether a round's plays had grounds that a view does not keep, or that were never public.
bool murky(const Table& table, int round) {
  const TableRules& rules = table.scenario().table;
  int spent_unseen = table.spendable_at(round) - table.spendable_at(round + 1);
  for (const Laid& laid : laid_in(table, round)) spent_unseen -= laid.item.bananas();
  return spent_unseen > 0 || rules.signals.contains(round) || !rules.open.empty() || rules.pass ||
         public_hands(table) != open_by(table, table.round());
}

}  // namespace

Insight Observer::Reading::insight(float price) const {
  return {.weights = weights.data(),
          .habits = habits.empty() ? nullptr : habits.data(),
          .price = price};
}

std::size_t Observer::Reading::bytes() const {
  return sizeof(Reading) + (weights.size() + bid_habits.size()) * sizeof(float) +
         habits.size() * sizeof(Lanes);
}

/// The work on one view, once its draft is over.
class Observer::Sitting {
 public:
  Sitting(const Observer& observer, const Prelude& prelude, const SeatView& view, Company company)
      : observer_(observer),
        prelude_(prelude),
        plan_(observer.plan(view.table)),
        view_(view),
        table_(view.table),
        company_(company) {}

  std::vector<RatedMove> rate_bids() const {
    const auto reading = before_bids();
    const Belief& belief = *reading->position.belief;
    const auto own = (prelude_.own_prior(view_) * reading->clues).of(table_, belief);
    return sambiki::rate_bids(auction(*reading), own, view_);
  }

  std::vector<RatedMove> rate_in_round() const {
    const int round = table_.round();
    const auto reading = at_roll(round, public_hands(table_));
    PublicPosition position = reading->position;
    position.bananas = std::min(table_.spendable(), plan_.spendable());
    Insight common = reading->insight(observer_.price_);
    common.seen = seen_hands(view_);
    const Evidence own =
        prelude_.own_prior(view_) * reading->clues * Evidence::of_tells(view_, view_.viewer, round);
    Plan::Reader reader(plan_, round, company_);
    return sambiki::rate_in_round(
        {plan_, reader, position, common, own.of(table_, *position.belief), company_}, view_);
  }

 private:
  std::string key_of_draft() const {
    return Prelude::key(view_, company_) + key_of_takers(table_.takers());
  }

  /// All that is public at a round's first play, and nothing that came later.
  std::string key_of_round(int round, SeatSet known) const {
    std::string key = key_of_draft();
    for (const Place place : kPlaces) {
      const Seat seat = table_.seat(place);
      const Split split = view_.hands[seat].split() + table_.played(seat);
      key += static_cast<char>(table_.bid(seat).value_or(0));
      key += static_cast<char>(known.contains(seat) ? 1 + split_id(split) : 0);
      for (const std::optional<Tell>& tell : view_.tells[seat]) {
        if (!tell || tell->round > round || !table_.hears(kSpectator, seat, tell->round)) continue;
        key += {'t', static_cast<char>(tell->round), static_cast<char>(tell->colour),
                static_cast<char>(tell->count)};
      }
    }
    for (int at = 0; at < round; ++at) {
      for (const Laid& laid : laid_in(table_, at)) {
        key += static_cast<char>(laid.item.id() * kPoseCount + index(laid.pose));
      }
      key += static_cast<char>(table_.spendable_at(at + 1) * 2 + (murky(table_, at) ? 1 : 0));
    }
    return key += static_cast<char>(table_.spendable_at(0));
  }

  Auction auction(const Reading& reading) const {
    const PublicPosition& start = reading.position;
    const auto worth = [this, start](const Bids& bids) -> std::span<const float> {
      const Node node = plan_.rules().graph.start(table_.takers(), bids);
      std::vector<float>& values = by_start_[node];
      if (values.empty()) {
        values = Plan::Reader(plan_, Plan::kBeforeTheRoll, company_)
                     .values({start.belief, node, start.bananas, start.people});
      }
      return values;
    };
    return {{*start.belief, plan_.beliefs().workings(*start.belief), reading.weights,
             table_.bidders(), counted_from<PlaceSet>(table_.first(), company_.people)},
            worth,
            reading.bid_habits};
  }

  std::shared_ptr<const Reading> before_bids() const {
    return observer_.openings_.get(key_of_draft(), [&] {
      const Belief& belief = plan_.beliefs().at(view_, Prelude::open_seats(table_), 0);
      Reading reading{{&belief, kLost, plan_.spendable(), people(0)}, prelude_.clues(table_)};
      reading.weights = (prelude_.prior() * reading.clues).of(table_, belief);
      for (int pass = 0; company_.reads && pass < kBidPasses; ++pass) {
        reading.bid_habits = auction(reading).learn(kLaterShare);
      }
      return reading;
    });
  }

  // NOLINTNEXTLINE(misc-no-recursion): once for each round
  std::shared_ptr<const Reading> at_roll(int round, SeatSet known) const {
    Memo<Reading>& memo = round == 0 ? observer_.openings_ : observer_.readings_;
    return memo.get(key_of_round(round, known), [&] {
      const Belief& belief = plan_.beliefs().at(view_, known, round);
      const int bananas = std::min(table_.spendable_at(round), plan_.spendable());
      Reading reading{{&belief, node_at(round), bananas, people(round)},
                      company_.reads ? clues_before(round) : Evidence()};
      reading.weights =
          (prelude_.prior() * reading.clues * Evidence::of_tells(view_, kSpectator, round))
              .of(table_, belief);
      if (company_.reads) learn_habits(reading);
      return reading;
    });
  }

  // NOLINTNEXTLINE(misc-no-recursion): once for each round
  Evidence clues_before(int round) const {
    if (round == 0) {
      const auto before = before_bids();
      Evidence clues = before->clues;
      clues.weigh(table_, *before->position.belief, auction(*before).likelihoods(bids(table_)));
      return clues;
    }
    const auto before = at_roll(round - 1, open_by(table_, round - 1));
    Evidence clues = before->clues;
    const PublicPosition& position = before->position;
    if (position.belief->size() == 1) return clues;
    std::array<float, kSeatCount> doubts{};
    for (int turn = 0; turn < kSeatCount; ++turn) {
      doubts[turn] = (position.people.contains(turn) ? kStrayPersonsPlay : kStrayPlay) +
                     (murky(table_, round - 1) ? kStrayInMurk : 0);
    }
    Plan::Reader reader(plan_, round - 1, company_);
    Arena arena;
    TrickSearch search(plan_.rules(), plan_.beliefs(), reader, arena, position,
                       before->insight(observer_.price_));
    clues.weigh(table_, *position.belief, search.likelihoods(laid_in(table_, round - 1), doubts));
    return clues;
  }

  /// Within a trick, what a seat should play depends on how those after it will read that.
  void learn_habits(Reading& reading) const {
    const Belief& belief = *reading.position.belief;
    if (belief.size() == 1 && table_.scenario().table.box.empty()) return;
    const HabitLayout layout(plan_.beliefs().workings(belief), plan_.rules().menus);
    std::vector<Lanes> habits(layout.size());
    layout.start(plan_.rules().odds, habits.data());
    Plan::Reader reader(plan_, belief.round, company_);
    Arena arena;
    const int passes = std::min(plan_.lookahead(company_).searches(belief.size()),
                                belief.round == 0 ? kFirstTrickPasses : kTrickPasses);
    for (int pass = 0; pass < passes; ++pass) {
      TrickSearch(plan_.rules(), plan_.beliefs(), reader, arena, reading.position,
                  reading.insight(observer_.price_))
          .learn(habits.data(), pass == 0 ? kFirstShare : kLaterShare);
      reading.habits = habits;
    }
  }

  Node node_at(int round) const {
    const GoalGraph& graph = plan_.rules().graph;
    Node node = graph.start(table_.takers(), bids(table_));
    for (int at = 0; at < round; ++at) {
      node = graph.next(at, node, graph.alphabet(at).letter_of(table_.tricks()[at]));
    }
    return node;
  }

  TurnSet people(int round) const {
    return counted_from<TurnSet>(leader_of(table_, round), company_.people);
  }

  const Observer& observer_;
  const Prelude& prelude_;
  const Plan& plan_;
  const SeatView& view_;
  const Table& table_;
  Company company_;
  mutable std::map<Node, std::vector<float>> by_start_;
};

Observer::Observer(const Scenario& scenario, int spendable, const Budget& budget, double price)
    : budget_(budget), price_(static_cast<float>(price)), plan_(scenario, spendable, budget) {}

const Plan& Observer::plan(const Table& table) const {
  const Scenario& scenario = plan_.rules().graph.scenario();
  if (scenario.tasks.empty() || plan_.exact() || !table.free_tasks().empty()) return plan_;
  const std::lock_guard lock(mutex_);
  std::unique_ptr<const Plan>& drafted = drafted_[key_of_takers(table.takers())];
  if (!drafted) {
    drafted =
        std::make_unique<const Plan>(scenario.drafted(table.takers()), plan_.spendable(), budget_);
  }
  return *drafted;
}

std::vector<RatedMove> Observer::rate(const SeatView& view, Company company) const {
  const Table& table = view.table;
  if (table.phase() == Phase::talk || table.phase() == Phase::play) {
    const Node node = plan(table).rules().graph.node_of(table);
    if (node < kFirstOpenNode) return rate_alike(view, node == kWon ? 1 : 0);
  }
  const auto prelude =
      preludes_.get(Prelude::key(view, company), [&] { return Prelude(plan_, view, company); });
  if (table.phase() == Phase::pass || table.phase() == Phase::draft) return prelude->rate(view);
  const Sitting sitting(*this, *prelude, view, company);
  return table.phase() == Phase::bid ? sitting.rate_bids() : sitting.rate_in_round();
}

bool Observer::rough(const Table& table) const {
  const TableRules& rules = table.scenario().table;
  const bool opens_later = rules.rotate && public_hands(table) != open_by(table, kRounds - 1);
  return plan(table).rough() || rules.pass || rules.tells > 0 || opens_later ||
         table.phase() == Phase::draft;
}

std::size_t Observer::bytes() const {
  std::size_t sum = plan_.bytes() + preludes_.bytes() + openings_.bytes() + readings_.bytes();
  const std::lock_guard lock(mutex_);
  for (const auto& [takers, drafted] : drafted_) sum += drafted ? drafted->bytes() : 0;
  return sum;
}

}  // namespace sambiki
