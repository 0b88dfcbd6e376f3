#include "rules/progress.hpp"

#include <algorithm>
#include <map>

#include "rules/order.hpp"
#include "rules/reach.hpp"

namespace sambiki {
namespace {

/// Visits the clauses of one goal, which holds if they all do.
template <class Visit>
void each_clause(const Scenario& scenario, const Goal& goal, Visit visit) {
  visit(bounds_clause(goal));
  for (const Goal& other : scenario.goals) {
    if (other.order && other.order < goal.order) visit(order_clause(goal, other));
  }
}

bool broken(const Table& table, const Clause& clause, const Bids& made) {
  Clause::State state;
  int round = 0;
  for (const Trick& trick : table.tricks()) {
    clause.advance(state, round++, table.place(trick.winner), clause.gains(trick), made);
  }
  return state.broken;
}

/// Runs clauses over every way of sharing out the rounds still to play.
class Outlook {
 public:
  explicit Outlook(const Table& table, std::optional<Taking> taking = std::nullopt)
      : table_(table), taking_(taking), bids_(bids(table)) {}

  Reach& reach(const Goal& goal) {
    return reaches_.try_emplace(&goal, table_, goal, tallies(table_, goal), taking_).first->second;
  }

  /// The status of the goal, or of what it asks of one place, if every way gives the same.
  Status settled(const Goal& goal, std::optional<Place> place = std::nullopt) {
    followed_.clear();
    each_clause(table_.scenario(), goal,
                [&](const Clause& clause) { follow(place ? clause.of(*place) : clause); });
    std::optional<Status> all;
    const bool open = any_ending([&](Status status) {
      if (!all) all = status;
      return status == Status::open || status != all;
    });
    return open ? Status::open : all.value_or(Status::open);
  }

  bool doomed() {
    for (const Goal& goal : table_.scenario().goals) {
      each_clause(table_.scenario(), goal, [&](const Clause& clause) { follow(clause); });
    }
    return !any_ending([](Status status) { return status != Status::failed; });
  }

 private:
  struct Followed {
    Clause clause;
    Clause::ByCount<Reach*> reaches{};
  };
  using Paths = ByPlace<Reach::Path>;

  void follow(const Clause& clause) {
    Followed& added = followed_.emplace_back(Followed{clause});
    for (int at = 0; at < clause.size; ++at) added.reaches[at] = &reach(*clause.goals[at]);
  }

  /// Whether `wanted` accepts the status that some way of playing on gives.
  template <class Wanted>
  bool any_ending(const Wanted& wanted) {
    const bool lost = std::any_of(followed_.begin(), followed_.end(), [&](const Followed& each) {
      return broken(table_, each.clause, bids_);
    });
    return any_ending(wanted, table_.round(), {{Reach::kNow, Reach::kNow, Reach::kNow}},
                      lost ? Status::failed : Status::met);
  }

  template <class Wanted>
  // NOLINTNEXTLINE(misc-no-recursion): once for each round
  bool any_ending(const Wanted& wanted, int round, const Paths& paths, Status so_far) {
    if (round == kRounds || so_far == Status::failed) return wanted(so_far);
    for (int turn = 0; turn < kSeatCount; ++turn) {
      // Most goals can be met by sharing the tricks, so that is tried first.
      const Place winner = kPlaces[(round + turn) % kSeatCount];
      if (taking_ && round == table_.round() && winner != table_.place(taking_->seat)) continue;
      Paths next;
      for (const Place place : kPlaces) next[place] = paths[place] * 2 + (place == winner ? 1 : 0);
      if (any_ending(wanted, round + 1, next, tested(round, next, so_far))) return true;
    }
    return false;
  }

  Status tested(int round, const Paths& paths, Status status) {
    Clause::Counts counts;
    for (const auto& [clause, reaches] : followed_) {
      if (status == Status::failed || !clause.tested_after.contains(round)) continue;
      for (int at = 0; at < clause.size; ++at) {
        for (const Place place : kPlaces)
          counts[at][place] = reaches[at]->span(place, paths[place]);
      }
      status = both(status, clause.test(clause, counts, bids_));
    }
    return status;
  }

  const Table& table_;
  std::optional<Taking> taking_;
  Bids bids_;
  std::map<const Goal*, Reach> reaches_;
  std::vector<Followed> followed_;
};

}  // namespace

std::vector<Clause> clauses_of(const Scenario& scenario) {
  std::vector<Clause> clauses;
  for (auto goal = scenario.goals.begin(); goal != scenario.goals.end(); ++goal) {
    if (std::find(scenario.goals.begin(), goal, *goal) != goal) continue;
    each_clause(scenario, *goal, [&](const Clause& clause) {
      if (goal->who != Who::each || clause.subjects.empty()) return clauses.push_back(clause);
      for (const Place place : kPlaces) clauses.push_back(clause.of(place));
    });
  }
  return clauses;
}

Tallies tallies(const Table& table, const Goal& goal) {
  Tallies sums;
  int round = 0;
  for (const Trick& trick : table.tricks()) {
    sums = counted(goal, sums, round++, table.place(trick.winner), worth(goal, trick));
  }
  return sums;
}

Bids bids(const Table& table) {
  Bids made;
  for (const Place place : kPlaces) made[place] = table.bid(table.seat(place));
  return made;
}

Status status(const Table& table, const Goal& goal) { return Outlook(table).settled(goal); }

GoalProgress progress(const Table& table, const Goal& goal) {
  Outlook outlook(table);
  GoalProgress result{outlook.settled(goal)};
  const Tallies now = tallies(table, goal);
  const bool pooled = goal.who == Who::team;
  for (const Place place : kPlaces) {
    if (pooled ? place != Place::first : !goal.places().contains(place)) continue;
    Standing standing{pooled ? std::nullopt : std::optional(table.seat(place)), now[place].value,
                      result.status};
    if (place_of(goal.who).value_or(place) == place) {
      const Span bounds = wanted(goal, table.bid(table.seat(place)));
      const bool exact = bounds.least == bounds.most;
      if (bounds.least > 0 || exact) standing.at_least = bounds.least;
      if (bounds.most < kUnbounded) standing.at_most = bounds.most;
      standing.status = outlook.settled(goal, place);
    }
    result.standings.push_back(standing);
  }
  return result;
}

bool doomed(const Table& table) { return Outlook(table).doomed(); }

Effect effect_of_taking(const Table& table, const Goal& goal, Seat seat,
                        std::optional<SeenPlay> play) {
  if (status(table, goal) != Status::open) return Effect::none;
  Outlook taken(table, Taking{seat, play});
  if (taken.settled(goal) == Status::failed) return Effect::breaks;
  const Place place = table.place(seat);
  const int now = tallies(table, goal)[place].value;
  const bool grows = taken.reach(goal).span(place, Reach::kNow * 2 + 1).least > now;
  return grows && wants_more(goal, place, now, bids(table)) ? Effect::helps : Effect::none;
}

[[gnu::flatten]] Outcome outcome(const Table& table) {
  if (table.phase() != Phase::over) return Outcome::unfinished;
  const Bids made = bids(table);
  bool lost = false;
  for (const Goal& goal : table.scenario().goals) {
    each_clause(table.scenario(), goal,
                [&](const Clause& clause) { lost = lost || broken(table, clause, made); });
  }
  return lost ? Outcome::lost : Outcome::won;
}

}  // namespace sambiki
