#pragma once

#include <array>
#include <cstddef>
#include <map>
#include <optional>
#include <vector>

#include "rules/clauses.hpp"
#include "rules/reach.hpp"

namespace sambiki {

/// Whether the complete tricks have already failed one of a clause's tests.
inline bool broken(const Table& table, const Clause& clause, const Bids& made) {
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
  explicit Outlook(const Table& table, std::optional<Taking> taking = std::nullopt);

  Reach& reach(const Measure& measure, bool pooled);

  /// The status of the goal, or of what it asks of one place, if every way gives the same.
  Status settled(const Goal& goal, std::optional<Place> place = std::nullopt);

  /// Whether every way fails some goal that is in force.
  bool doomed();

 private:
  static constexpr std::size_t kInNoFork = ~std::size_t{0};

  struct Followed {
    Clause clause;
    std::size_t way = kInNoFork;  ///< Among the ways of all the forks.
    Clause::ByCount<Reach*> reaches{};
  };
  using Paths = ByPlace<Reach::Path>;

  const std::vector<Goal>& goals() const {
    return table_.scenario().tasks.empty() ? table_.scenario().goals : drafted_;
  }
  void follow(const Clause& clause, std::size_t way = kInNoFork);
  void follow(const Goal& goal, std::optional<Place> place);
  template <class Wanted>
  bool any_ending(const Wanted& wanted);
  template <class Wanted>
  bool any_ending(const Wanted& wanted, int round, const Paths& paths, Status so_far);
  Status tested(int round, const Paths& paths, Status status);
  Status of_forks(int round) const;

  const Table& table_;
  std::optional<Taking> taking_;
  Bids bids_;
  std::vector<Goal> drafted_;
  std::map<const Measure*, Reach> reaches_;
  std::vector<Followed> followed_;
  std::vector<std::size_t> fork_ends_;  ///< Where each fork's ways end.
  /// How each way stands at the start of each round, on the path that is being tried.
  std::array<std::vector<Status>, kRounds + 1> ways_;
};

}  // namespace sambiki
