#pragma once

#include <cstddef>
#include <vector>

#include "rules/progress.hpp"

namespace sambiki {

/// How a game's goals stand at the first roll.
struct Opening {
  Takers takers;
  Bids bids;
};

/// Numbers a scenario's openings: each way for its draft to end, with each set of bids.
class Openings {
 public:
  explicit Openings(const Scenario& scenario);

  std::size_t size() const { return all_.size(); }
  auto begin() const { return all_.begin(); }
  auto end() const { return all_.end(); }
  /// A bid that is missing counts as 0, and a draft that is not over as some way to end it.
  std::size_t position(const Takers& takers, const Bids& bids) const;

 private:
  struct Draft {
    Takers takers;
    PlaceSet bidders;
    std::size_t first = 0;
  };

  std::vector<Draft> drafts_;
  std::vector<Opening> all_;
};

}  // namespace sambiki
