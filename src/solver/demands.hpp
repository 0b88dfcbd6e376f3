#pragma once

#include <array>
#include <cstddef>
#include <optional>
#include <vector>

#include "rules/clause.hpp"
#include "rules/scenario.hpp"

namespace sambiki {

/// A clause whose goals may be in tasks, as it reads for each pair of places that could take them.
struct Ask {
  Clause::ByCount<std::optional<int>> tasks;
  std::array<Clause, std::size_t{kSeatCount} * kSeatCount> readings{};

  /// Which of them holds after a draft.
  std::size_t reading(const Takers& takers) const;
};

/// All that one goal asks. It holds if every ask of any one way does.
struct Demand {
  std::vector<std::vector<Ask>> ways;
};

/// What a scenario's goals ask, those of its tasks included. A goal that is written twice is here
/// once.
class Demands {
 public:
  explicit Demands(const Scenario& scenario);
  Demands(const Demands&) = delete;
  Demands& operator=(const Demands&) = delete;
  ~Demands() = default;

  auto begin() const { return demands_.begin(); }
  auto end() const { return demands_.end(); }
  std::size_t asks() const;

 private:
  struct Source {
    std::optional<int> task;
    ByPlace<Goal> taken_by;  ///< All alike, if it is in no task.

    friend bool operator==(const Source&, const Source&) = default;
  };

  void add_source(const Goal& goal, std::optional<int> task);
  Demand demand_of(const Source& source) const;

  std::vector<Source> sources_;  ///< The clauses point at these.
  std::vector<Demand> demands_;
};

}  // namespace sambiki
