#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <vector>

#include "rules/clause.hpp"
#include "rules/table.hpp"

namespace sambiki {

/// Supposes that `seat` takes the trick in progress, with `play` if that is known.
struct Taking {
  Seat seat{};
  std::optional<SeenPlay> play;
};

/// Where a count may go, found by running its machine on all that a trick could be worth.
/// Hands are hidden, so it assumes that any seat can take any trick with any monkey that is left.
class Reach {
 public:
  /// A 1, and then a bit for each round from the current one on: whether a place takes it.
  using Path = unsigned;
  static constexpr Path kNow = 1;

  Reach(const Table& table, const Measure& measure, bool pooled, const Tallies& now,
        const std::optional<Taking>& taking);

  Span span(Place place, Path path) { return stop(place, path).span; }

 private:
  /// How many of the monkeys left pass the filters, and how many do not.
  struct Monkeys {
    std::uint8_t matching = 0;
    std::uint8_t missing = 0;
    friend bool operator==(Monkeys, Monkeys) = default;
  };
  /// Something that a trick could be worth, and the monkeys that it needs.
  struct Offer {
    int gain = 0;
    Monkeys uses;
    friend bool operator==(Offer, Offer) = default;
  };
  /// A tally that can be reached, and the fewest monkeys that it takes.
  struct Way {
    Tally tally;
    Monkeys used;
  };
  /// The end of a path: its part of `ways_`, which is empty until it is worked out.
  struct Stop {
    std::uint16_t begin = 0;
    std::uint16_t end = 0;
    Span span;
  };

  std::vector<Offer> offers(const std::vector<Pattern>& monkeys) const;
  bool gains(Place place, Path path) const;
  const Stop& stop(Place place, Path path);
  void arrive(Stop& at, Way way);

  const Measure& measure_;
  bool pooled_;
  Place leader_;
  int round_;
  Monkeys left_;  ///< At most.
  std::vector<Offer> offers_now_;
  std::vector<Offer> offers_later_;
  std::vector<Way> ways_;
  ByPlace<std::array<Stop, 2U << kRounds>> stops_{};
};

}  // namespace sambiki
