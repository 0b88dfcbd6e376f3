#pragma once

#include <cstddef>
#include <functional>
#include <map>
#include <optional>
#include <span>
#include <vector>

#include "planner/belief.hpp"
#include "rules/draft.hpp"

namespace sambiki {

/// The draft, worked backwards from what each way to share out the tasks is worth in each deal.
/// Each place chooses by its own colours.
class Drafting {
 public:
  /// For each deal, the chance of winning after a whole draft.
  using Worth = std::function<std::vector<float>(const Takers& takers)>;

  Drafting(const Belief& belief, const Belief::Workings& workings, int tasks, PlaceSet people,
           const Worth& worth);

  /// The chance of winning in each deal: before the draft, and once the chooser has taken `task`.
  std::span<const float> values() const { return stands_.back().values; }
  std::span<const float> values_after(const Takers& takers, Place chooser,
                                      std::optional<int> task) const;

  /// For each deal, how likely the draft is to come to these takers with `chooser` to choose, or to
  /// end with them. In a share `doubt` of cases a choice is taken to be made at random.
  std::vector<float> reach(const Takers& takers, Place chooser, float doubt) const;

  std::size_t bytes() const { return stands_.size() * (belief_.size() + 256) * sizeof(float); }

 private:
  struct Option {
    std::optional<int> task;
    std::size_t next = 0;
  };
  struct Stand {
    Takers takers;
    Place chooser{};
    std::vector<Option> options{};
    std::vector<std::vector<float>> shares{};  ///< For each of the chooser's groups, by option.
    std::vector<float> values{};
  };

  TaskSet free_in(const Takers& takers) const;
  unsigned key(const Takers& takers, Place chooser) const;
  std::size_t solve(const Takers& takers, Place chooser, const Worth& worth);
  void decide(Stand& stand) const;

  const Belief& belief_;
  const Belief::Workings& workings_;
  TaskSet tasks_;
  PlaceSet people_;
  std::vector<Stand> stands_;  ///< Each comes after all that it leads to.
  std::map<unsigned, std::size_t> by_key_;
};

}  // namespace sambiki
