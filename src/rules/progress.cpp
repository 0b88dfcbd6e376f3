#include "rules/progress.hpp"

#include <algorithm>
#include <array>

namespace sambiki {
namespace {

/// Where a goal's counts can end, for each way of sharing out the rounds still to play. Hands are
/// hidden, so it assumes that any seat can take any trick with any monkey that is left.
class Outlook {
 public:
  Outlook(const Table& table, const Goal& goal)
      : goal_(goal), round_(table.round()), now_(tallies(table, goal)), bids_(bids(table)) {
    Split left = kAllMonkeys;
    for (const Trick& trick : table.tricks()) {
      for (const Play play : trick.plays) left.remove(play.monkey.colour);
    }
    const auto open_trick = table.trick();
    const bool trumps = table.can_pay(BananaUse::trump) ||
                        std::any_of(open_trick.begin(), open_trick.end(),
                                    [](const SeenPlay& play) { return play.trump; });
    int in_colour = 0;
    for (const Colour colour : kColours) {
      if (goal.colours.contains(colour)) in_colour += left.count(colour);
    }
    may_match_ = goal.trump == true && !trumps ? 0 : in_colour;
    const bool sure = goal.poses.full() && (!goal.trump || (goal.trump == false && !trumps));
    may_miss_ = left.size() - (sure ? in_colour : 0);
    for (unsigned taken = 0; taken <= all_left(); ++taken) {
      for (const Place place : kPlaces) spans_[taken][place] = span(now_[place], taken);
    }
  }

  /// The rounds still to play, one bit each from the current one.
  unsigned all_left() const { return (1U << (kRounds - round_)) - 1; }
  const Tallies& now() const { return now_; }

  /// The status of the goal, or of its bounds on `place`, if each place takes these rounds.
  Status given(const ByPlace<unsigned>& taken, std::optional<Place> place = std::nullopt) const {
    ByPlace<Span> ends;
    for (const Place each : kPlaces) {
      ends[each] = spans_[goal_.who == Who::team ? all_left() : taken[each]][each];
    }
    return place ? judge(goal_, *place, ends, bids_) : judge(goal_, ends, bids_);
  }

 private:
  Span span(Tally tally, unsigned taken) const {
    const unsigned counting = taken & goal_.rounds.bits() >> round_;
    const int tricks = std::popcount(counting);
    if (goal_.count == Count::monkeys) {
      return {tally.value + std::max(0, kSeatCount * tricks - may_miss_),
              tally.value + std::min(kSeatCount * tricks, may_match_)};
    }
    const int at_most = std::min(tricks, may_match_);
    const int at_least = may_miss_ == 0 ? tricks : 0;
    if (goal_.count == Count::tricks) return {tally.value + at_least, tally.value + at_most};
    if (goal_.count == Count::streak) {
      Tally best = tally;
      for (int round = 0; round < kRounds - round_; ++round) {
        best = counted(Count::streak, best, static_cast<int>(counting >> round & 1));
      }
      return {at_least > 0 ? best.value : tally.value, at_most > 0 ? best.value : tally.value};
    }
    const int kinds = goal_.count == Count::colours ? goal_.colours.size() : goal_.poses.size();
    return {std::max<int>(tally.value, std::min(at_least, 1)),
            std::min(tally.value + at_most, kinds)};
  }

  const Goal& goal_;
  int round_;
  Tallies now_;
  Bids bids_;
  int may_match_ = 0;  ///< Of the monkeys left, how many could pass the filters,
  int may_miss_ = 0;   ///< and how many could fail them.
  std::array<ByPlace<Span>, 1U << kRounds> spans_{};
};

/// Whether `test` passes for some way of sharing the rounds in `left` among the places.
template <class Test>
bool any_share(unsigned left, Test test) {
  for (unsigned first = 0; first <= left; ++first) {
    const unsigned rest = left & ~first;
    for (unsigned second = rest;; second = (second - 1) & rest) {
      if (test(ByPlace<unsigned>{{first, second, rest & ~second}})) return true;
      if (second == 0) break;
    }
  }
  return false;
}

Status settled(const Outlook& outlook, std::optional<Place> place = std::nullopt) {
  const Status one = outlook.given({{outlook.all_left(), 0, 0}}, place);
  const auto differs = [&](const ByPlace<unsigned>& taken) {
    return outlook.given(taken, place) != one;
  };
  return one == Status::open || any_share(outlook.all_left(), differs) ? Status::open : one;
}

}  // namespace

Tallies tallies(const Table& table, const Goal& goal) {
  Tallies sums;
  int round = 0;
  for (const Trick& trick : table.tricks()) {
    sums = counted(goal, sums, table.place(trick.winner), worth(goal, round++, trick));
  }
  return sums;
}

Bids bids(const Table& table) {
  Bids made;
  for (const Place place : kPlaces) made[place] = table.bid(table.seat(place));
  return made;
}

Status status(const Table& table, const Goal& goal) { return settled(Outlook(table, goal)); }

GoalProgress progress(const Table& table, const Goal& goal) {
  const Outlook outlook(table, goal);
  GoalProgress result{settled(outlook)};
  const bool pooled = goal.who == Who::team;
  for (const Place place : kPlaces) {
    if (pooled ? place != Place::first : !goal.places().contains(place)) continue;
    Standing standing{pooled ? std::nullopt : std::optional(table.seat(place)),
                      outlook.now()[place].value, result.status};
    if (place_of(goal.who).value_or(place) == place) {
      const Span bounds = wanted(goal, table.bid(table.seat(place)));
      const bool exact = bounds.least == bounds.most;
      if (bounds.least > 0 || exact) standing.at_least = bounds.least;
      if (bounds.most < kUnbounded) standing.at_most = bounds.most;
      standing.status = settled(outlook, place);
    }
    result.standings.push_back(standing);
  }
  return result;
}

bool doomed(const Table& table) {
  std::vector<Outlook> outlooks;
  outlooks.reserve(table.scenario().goals.size());
  for (const Goal& goal : table.scenario().goals) outlooks.emplace_back(table, goal);
  if (outlooks.empty()) return false;
  return !any_share(outlooks.front().all_left(), [&](const ByPlace<unsigned>& taken) {
    return std::none_of(outlooks.begin(), outlooks.end(), [&](const Outlook& outlook) {
      return outlook.given(taken) == Status::failed;
    });
  });
}

[[gnu::flatten]] Outcome outcome(const Table& table) {
  if (table.phase() != Phase::over) return Outcome::unfinished;
  const Bids made = bids(table);
  for (const Goal& goal : table.scenario().goals) {
    if (!holds(goal, tallies(table, goal), made)) return Outcome::lost;
  }
  return Outcome::won;
}

}  // namespace sambiki
