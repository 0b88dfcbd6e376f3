#include "solver/strands.hpp"

#include <algorithm>
#include <cstring>
#include <limits>
#include <utility>

#include <boost/unordered/unordered_flat_map.hpp>

#include "solver/demands.hpp"

namespace sambiki {
namespace {

using DraftState = Machine::Draft::State;

/// Numbers one clause's states, from 1.
class ClauseStates {
 public:
  struct Whole {
    Clause::State clause;
    std::uint8_t reading = 0;  ///< Of its `Ask`.
    std::uint8_t bid = 0;
    Place leader = Place::first;
  };

  DraftState number(const Whole& state) {
    static_assert(sizeof state <= sizeof(Bytes));
    Bytes bytes{};
    std::memcpy(bytes.data(), &state, sizeof state);
    const auto [entry, added] = numbers_.try_emplace(bytes, states_.size());
    if (added) states_.push_back(state);
    return entry->second;
  }
  const Whole& operator[](DraftState number) const { return states_[number]; }

 private:
  using Bytes = std::array<std::uint64_t, 3>;

  boost::unordered_flat_map<Bytes, DraftState> numbers_;
  std::vector<Whole> states_ = std::vector<Whole>(1);
};

/// Which turns of a trick are blind and which play into the box.
std::uint32_t turns_mark(const TableRules& table, int round, Place leader) {
  // Turning the places so that the leader's comes first gives turns.
  const Seat turn_of_first = kSeats[(kSeatCount - index(leader)) % kSeatCount];
  return seats_of(table.in_round(table.blind, round), turn_of_first).bits() |
         seats_of(table.in_round(table.box, round), turn_of_first).bits() << kSeatCount;
}

struct Spinner {
  const Scenario& scenario;
  const Openings& openings;
  std::size_t max_steps;

  Automaton of_clause(const Ask& ask) const {
    // Whoever takes the tasks, it sees the same of a trick.
    const Alphabets alphabets = alphabets_of(scenario, [&](int /*round*/, const Trick& trick) {
      const Clause::Gains gains = ask.readings[0].gains(trick);
      return static_cast<std::uint32_t>(gains[0] << 8 | gains[1]);
    });
    ClauseStates states;
    Machine::Draft draft = draft_over(alphabets);
    for (const auto& [takers, bids] : openings) {
      const auto reading = static_cast<std::uint8_t>(ask.reading(takers));
      const std::optional<Place> bidder = ask.readings[reading].bidder();
      const int bid = bidder ? bids[*bidder].value_or(0) : 0;
      draft.starts.push_back(states.number({{}, reading, static_cast<std::uint8_t>(bid)}));
    }
    draft.step = [&](int round, DraftState from, int letter) {
      const Alphabet::Letter& trick = (*alphabets[round])[letter];
      ClauseStates::Whole state = states[from];
      const Clause& clause = ask.readings[state.reading];
      state.leader = kPlaces[(index(state.leader) + trick.winner) % kSeatCount];
      clause.advance(
          state.clause, round, state.leader,
          {static_cast<std::uint8_t>(trick.meaning >> 8), static_cast<std::uint8_t>(trick.meaning)},
          {{state.bid, state.bid, state.bid}});
      if (state.clause.broken) return DraftState{0};
      return round + 1 == kRounds ? 1 : states.number(state);
    };
    draft.mark = [&](int round, DraftState state) {
      return turns_mark(scenario.table, round, states[state].leader);
    };
    return cut_to_size(alphabets, std::move(draft), max_steps);
  }

  /// One that any player may meet is followed for each alone, which takes far fewer states.
  Automaton of_ask(const Ask& ask) const {
    const Clause& clause = ask.readings[0];
    if (clause.goals[0]->who != Who::any || !clause.subjects.full()) return of_clause(ask);
    Strands each;
    for (const Place place : kPlaces) each.push_back(of_clause({{}, {clause.of(place)}}));
    return joined(each, Join::either);
  }

  Strands of_way(const std::vector<Ask>& way) const {
    Strands strands;
    for (const Ask& ask : way) strands.push_back(of_ask(ask));
    if (strands.empty()) strands.push_back(always_won(scenario, openings));
    return strands;
  }

  Strands of_demand(const Demand& demand) const {
    if (demand.ways.size() == 1) return of_way(demand.ways[0]);
    Strands ways;
    for (const auto& way : demand.ways) ways.push_back(joined(of_way(way), Join::both));
    return {joined(ways, Join::either)};
  }

  Automaton joined(const Strands& strands, Join join) const {
    Automaton all = strands[0];
    for (std::size_t at = 1; at < strands.size(); ++at) {
      all = cut_join(scenario, all, strands[at], join, max_steps);
    }
    return all;
  }
};

}  // namespace

std::vector<Strands> strands_of(const Scenario& scenario, const Openings& openings,
                                std::size_t max_steps) {
  const Demands demands(scenario);
  const Spinner spinner{scenario, openings,
                        max_steps / std::max<std::size_t>(demands.asks() / 8, 1)};
  std::vector<Strands> by_goal;
  for (const Demand& demand : demands) by_goal.push_back(spinner.of_demand(demand));
  return by_goal;
}

Automaton always_won(const Scenario& scenario, const Openings& openings) {
  const Alphabets alphabets = alphabets_of(scenario, [](int, const Trick&) { return 0U; });
  Machine::Draft draft = draft_over(alphabets);
  draft.starts.assign(openings.size(), 1);
  draft.step = [](int, DraftState state, int) { return state; };
  return {alphabets, Machine::minimal(draft, std::numeric_limits<std::size_t>::max()).value()};
}

}  // namespace sambiki
