#include "rules/outlook.hpp"

#include "rules/progress.hpp"

namespace sambiki {

Outlook::Outlook(const Table& table, std::optional<Taking> taking)
    : table_(table), taking_(taking), bids_(bids(table)) {
  if (!table.scenario().tasks.empty()) drafted_ = table.goals();
}

Reach& Outlook::reach(const Measure& measure, bool pooled) {
  return reaches_
      .try_emplace(&measure, table_, measure, pooled, tallies(table_, measure, pooled), taking_)
      .first->second;
}

/// Whether `wanted` accepts the status that some way of playing on gives.
template <class Wanted>
bool Outlook::any_ending(const Wanted& wanted) {
  std::vector<Status>& ways = ways_[table_.round()];
  ways.assign(fork_ends_.empty() ? 0 : fork_ends_.back(), Status::met);
  Status so_far = Status::met;
  for (const Followed& each : followed_) {
    if (broken(table_, each.clause, bids_)) {
      (each.way == kInNoFork ? so_far : ways[each.way]) = Status::failed;
    }
  }
  return any_ending(wanted, table_.round(), {{Reach::kNow, Reach::kNow, Reach::kNow}}, so_far);
}

template <class Wanted>
// NOLINTNEXTLINE(misc-no-recursion): once for each round
bool Outlook::any_ending(const Wanted& wanted, int round, const Paths& paths, Status so_far) {
  const Status all = both(so_far, of_forks(round));
  if (round == kRounds || all == Status::failed) return wanted(all);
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

Status Outlook::settled(const Goal& goal, std::optional<Place> place) {
  if (goal.unclaimed()) return Status::open;
  followed_.clear();
  fork_ends_.clear();
  follow(goal, place);
  std::optional<Status> all;
  const bool open = any_ending([&](Status status) {
    if (!all) all = status;
    return status == Status::open || status != all;
  });
  // A task that is still free may bring an earlier step.
  const bool early = all == Status::met && goal.order && !table_.free_tasks().empty();
  return open || early ? Status::open : all.value_or(Status::open);
}

bool Outlook::doomed() {
  for (const Goal& goal : goals()) follow(goal, std::nullopt);
  return !any_ending([](Status status) { return status != Status::failed; });
}

void Outlook::follow(const Clause& clause, std::size_t way) {
  Followed& added = followed_.emplace_back(Followed{clause, way});
  for (int at = 0; at < clause.size; ++at) {
    added.reaches[at] = &reach(*clause.measures[at], clause.goals[at]->who == Who::team);
  }
}

void Outlook::follow(const Goal& goal, std::optional<Place> place) {
  if (place || !is_fork(goal)) {
    each_clause(goals(), goal,
                [&](const Clause& clause) { follow(place ? clause.of(*place) : clause); });
    return;
  }
  std::size_t next = fork_ends_.empty() ? 0 : fork_ends_.back();
  for (const std::vector<Clause>& way : fork_of(goal).ways) {
    for (const Clause& clause : way) follow(clause, next);
    ++next;
  }
  fork_ends_.push_back(next);
}

/// Gives the status of the clauses that are in no fork, and leaves the others' in `ways_`.
Status Outlook::tested(int round, const Paths& paths, Status status) {
  if (!fork_ends_.empty()) ways_[round + 1] = ways_[round];
  Clause::Counts counts;
  for (const auto& [clause, way, reaches] : followed_) {
    Status& own = way == kInNoFork ? status : ways_[round + 1][way];
    if (own == Status::failed || !clause.tested_after.contains(round)) continue;
    for (int at = 0; at < clause.size; ++at) {
      for (const Place place : kPlaces) counts[at][place] = reaches[at]->span(place, paths[place]);
    }
    own = both(own, clause.test(clause, counts, bids_));
  }
  return status;
}

Status Outlook::of_forks(int round) const {
  Status all = Status::met;
  std::size_t way = 0;
  for (const std::size_t end : fork_ends_) {
    Status any = Status::failed;
    for (; way < end; ++way) any = either(any, ways_[round][way]);
    all = both(all, any);
  }
  return all;
}

}  // namespace sambiki
