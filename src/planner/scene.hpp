#pragma once

#include <array>
#include <deque>
#include <optional>

#include "planner/talk.hpp"

namespace sambiki {

using Signals = BySeat<std::optional<Signal>>;

/// The rest of a trick as the seat to move foresees it, after some talk: the others play by what
/// they know and have heard, and it answers as best it can with the hand that it holds.
class Scene {
 public:
  /// `told` is how those who hear this seat weigh the deals, if it has told them something.
  Scene(const Situation& situation, Future& future, const SeatView& view, const Signals& said,
        const float* told = nullptr);

  /// Whether another seat has asked anything of this one.
  bool asked() const { return requests() != Insight{}.tilt; }

  /// If it is `swayed` by those requests, the values are not chances.
  TrickSearch& search(bool swayed);
  /// The same search's value, by this seat's own weights.
  double worth(bool swayed);
  /// How often this seat takes the trick, of the times that the game goes on.
  double takes();

 private:
  using Tilt = std::array<float, kSeatCount>;
  struct Made {
    Made(const Scene& scene, const Insight& known);

    Insight insight;
    Arena arena;
    TrickSearch search;
  };

  Tilt tilt_of(const Signals& said, Seat listener, float asked) const;
  Tilt requests() const;
  TrickSearch& search_of(Seat other);

  const Situation& situation_;
  Future& future_;
  const SeatView& view_;
  Signals said_;
  const float* told_;
  Seat me_;
  int turn_;
  const Belief::Group& group_;
  std::deque<Made> others_;
  std::array<std::optional<Made>, 2> own_;
};

}  // namespace sambiki
