#pragma once

#include <memory>
#include <optional>
#include <variant>
#include <vector>

#include "core/hand.hpp"
#include "rules/move.hpp"
#include "rules/scenario.hpp"

namespace sambiki {

/// What is settled before the deal.
struct GameSetup {
  /// Tables, views and games point at it without owning it, so that they copy as plain values.
  /// Keep this pointer for as long as any of them.
  std::shared_ptr<const Scenario> scenario;
  Seat first{};
  int bananas = kMaxBananas;

  friend bool operator==(const GameSetup& a, const GameSetup& b) {
    return *a.scenario == *b.scenario && a.first == b.first && a.bananas == b.bananas;
  }
};

struct Dealt {
  BySeat<Split> splits;
  friend bool operator==(const Dealt&, const Dealt&) = default;
};

struct Passed {
  Seat seat{};
  Colour colour{};
  friend bool operator==(const Passed&, const Passed&) = default;
};

struct Took {
  Seat seat{};
  std::optional<int> task;
  friend bool operator==(const Took&, const Took&) = default;
};

struct Bid {
  Seat seat{};
  int amount = 0;
  friend bool operator==(const Bid&, const Bid&) = default;
};

struct Rolled {
  BySeat<Hand> hands;
  friend bool operator==(const Rolled&, const Rolled&) = default;
};

struct Said {
  Seat seat{};
  Signal signal{};
  friend bool operator==(const Said&, const Said&) = default;
};

struct Told {
  Seat seat{};
  Colour colour{};
  int count = 0;
  friend bool operator==(const Told&, const Told&) = default;
};

struct Shown {
  Seat seat{};
  Hand hand;
  friend bool operator==(const Shown&, const Shown&) = default;
};

struct Rerolled {
  Seat seat{};
  Hand hand;
  friend bool operator==(const Rerolled&, const Rerolled&) = default;
};

struct Played {
  Seat seat{};
  /// As it lay in the hand, and `trump` means a banana. `Table::laid` gives it as it counts.
  Play play;
  Turn turn = Turn::none;
  friend bool operator==(const Played&, const Played&) = default;
};

/// Something that happened, chance included and nothing masked.
using Event = std::variant<Dealt, Bid, Rolled, Said, Shown, Rerolled, Played, Passed, Took, Told>;

/// A game, whole or in part. It holds outcomes, so no change of generator can alter it.
struct Record {
  GameSetup setup;
  std::vector<Event> events;

  friend bool operator==(const Record&, const Record&) = default;
};

}  // namespace sambiki
