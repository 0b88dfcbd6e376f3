#pragma once

#include <array>
#include <optional>
#include <span>
#include <vector>

#include "planner/evidence.hpp"

namespace sambiki {

/// The pass. Nobody sees another's pick in time, so each place has a colour for each hand that it
/// may be dealt, and the places take turns to improve theirs until they fit together.
class Passing {
 public:
  /// What somebody has seen of the deal and of the picks.
  struct Seen {
    ByPlace<std::optional<Split>> dealt{};
    ByPlace<std::optional<Colour>> passed{};
  };

  /// `worth` is the chance of winning, by the `deal_id` of the hands after the pass. Without
  /// `purposeful`, every place is expected to pass any of its monkeys.
  Passing(Direction direction, std::vector<float> worth, const Seen& by_all, PlaceSet people,
          bool purposeful);

  /// The chance of winning after each pick, for a place that was dealt `split`.
  ByColour<double> rate(Place place, Split split) const { return scores(place)[split_id(split)]; }

  /// How likely each deal is after the pass.
  Evidence outcomes(const Seen& seen) const;

 private:
  template <class T>
  using BySplit = std::array<ByColour<T>, split_count(kRounds)>;
  using Picks = std::array<Colour, kSeatCount>;

  template <class Visit>
  void each_way(const Seen& seen, Visit visit) const;
  BySplit<double> scores(Place place) const;
  void improve(Place place, bool person);

  Direction direction_;
  std::vector<float> worth_;
  Seen by_all_;
  ByPlace<BySplit<float>> shares_{};
};

}  // namespace sambiki
