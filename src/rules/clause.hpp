#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <vector>

#include "rules/tally.hpp"

namespace sambiki {

/// The values that a count may have, or that a goal's bounds allow.
struct Span {
  int least = 0;
  int most = 0;
};

enum class Status : std::uint8_t { open, met, failed };

constexpr Status both(Status a, Status b) {
  if (a == Status::failed || b == Status::failed) return Status::failed;
  return a == b ? a : Status::open;
}

constexpr Status either(Status a, Status b) {
  if (a == Status::met || b == Status::met) return Status::met;
  return a == b ? a : Status::open;
}

using Bids = ByPlace<std::optional<int>>;

/// One thing that a goal asks, as a small machine: it keeps some counts, and after some rounds a
/// test of them must pass. Results, early verdicts, the solver, the bots and the coach all run
/// this machine, and know no kind of goal. It points at its goals without owning them.
struct Clause {
  static constexpr int kMostCounts = 2;
  template <class T>
  using ByCount = std::array<T, kMostCounts>;
  using Counts = ByCount<ByPlace<Span>>;
  using Gains = ByCount<std::uint8_t>;

  /// Plain bytes, since the solver tells states apart by them.
  struct State {
    ByCount<Tallies> tallies{};
    bool broken = false;
    Place leader = Place::first;  ///< Kept up only by a clause that counts leads.
  };

  /// Whether it is sure to pass or to fail, if each count lies within its span.
  Status (*test)(const Clause& clause, const Counts& counts, const Bids& bids) = nullptr;
  RoundSet tested_after;
  ByCount<const Goal*> goals{};        ///< For each count, the goal that says whose it is.
  ByCount<const Measure*> measures{};  ///< What to count.
  int size = 1;                        ///< How many counts there are.
  /// The places that the test asks the same of, one by one. It may be narrowed to some of them.
  PlaceSet subjects;
  bool reads_bid = false;

  /// All that it sees of a trick, besides who took it.
  Gains gains(const Trick& trick) const {
    Gains seen{};
    for (int at = 0; at < size; ++at)
      seen[at] = static_cast<std::uint8_t>(worth(*measures[at], trick));
    return seen;
  }

  void advance(State& state, int round, Place winner, Gains gained, const Bids& bids) const {
    const Place leader = state.leader;
    for (int at = 0; at < size; ++at) {
      const Goal& goal = *goals[at];
      const bool leads = looks(measures[at]->count) == Looks::at_lead;
      if (leads) state.leader = winner;
      // Counts that the test never reads would only multiply the solver's states.
      const PlaceSet kept = subjects.empty() ? goal.places() : subjects;
      const PlaceSet gainers =
          goal.who == Who::team ? PlaceSet::all() : kept & PlaceSet{leads ? leader : winner};
      state.tallies[at] = counted(*measures[at], state.tallies[at], round, gainers, gained[at]);
    }
    if (!tested_after.contains(round)) return;
    Counts counts;
    for (int at = 0; at < size; ++at) {
      for (const Place place : kPlaces) {
        counts[at][place] = {state.tallies[at][place].value, state.tallies[at][place].value};
      }
    }
    state.broken = state.broken || test(*this, counts, bids) != Status::met;
  }

  /// Whose bid it reads, once it is about one place.
  std::optional<Place> bidder() const {
    if (!reads_bid) return std::nullopt;
    return subjects.empty() ? place_of(goals[0]->who) : subjects.front();
  }

  /// What it asks of one place alone.
  Clause of(Place place) const {
    Clause part = *this;
    if (!subjects.empty()) part.subjects = {place};
    return part;
  }
};

/// A goal that can be met in several ways. It holds if all the clauses of any one way do. None of
/// them reads a bid.
struct Fork {
  std::vector<std::vector<Clause>> ways;
};

}  // namespace sambiki
