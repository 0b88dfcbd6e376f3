#pragma once

#include <array>
#include <cstdint>
#include <optional>

#include "core/error.hpp"
#include "rules/legal.hpp"

namespace sambiki {

/// How many of a colour a seat said that it held in the talk of a round.
struct Tell {
  std::uint8_t round = 0;
  Colour colour{};
  std::uint8_t count = 0;

  friend bool operator==(Tell, Tell) = default;
};

/// Each seat's, in the order made.
using Tells = BySeat<std::array<std::optional<Tell>, kMaxTells>>;

/// All that one viewer knows at one moment: the only thing that a bot or a screen is given.
struct SeatView {
  Table table;
  Viewer viewer;
  BySeat<SeenHand> hands{};
  /// What each seat said in this round's talk, if the viewer heard it. See also `Table::talk`.
  BySeat<std::optional<Signal>> heard{};
  /// For each monkey of `Table::trick`, the poses that it may have: one, unless it is boxed.
  std::array<PoseSet, kSeatCount - 1> trick_poses{};
  /// Only in a scenario with a pass: the hands as dealt, and what each seat passed, where seen.
  BySeat<std::optional<Split>> dealt{};
  BySeat<std::optional<Colour>> passed{};
  /// Those that the viewer did not hear are missing.
  Tells tells{};

  bool to_move() const { return viewer && table.to_move() == viewer; }
  /// Empty unless the viewer is to move.
  MoveSet legal() const {
    return viewer && to_move() ? legal_moves(table, hands[*viewer]) : MoveSet{};
  }

  /// What a seat told in this round's talk, if the viewer heard it.
  std::optional<Tell> told(Seat seat) const;

  /// The monkey played at `turn` of the trick in progress, the viewer's own boxed pose included.
  SeenPlay played(int turn) const;
  /// The seat that is winning the trick in progress, unless a boxed pose leaves that in doubt.
  std::optional<Seat> winning() const;
  /// Whether a play would be winning so far, unless an unseen pose leaves that in doubt.
  std::optional<bool> would_win(const Move& move) const;

  friend bool operator==(const SeatView&, const SeatView&) = default;
};

/// Builds a view from what its viewer saw. Refuses, naming the event, a history that breaks a rule,
/// that no deal could give, or that is not masked as the scenario says.
Result<SeatView> view_from(const SeenRecord& seen);

/// Adds an event's position to an error: in the message, and as the detail "event".
Error at_event(std::size_t position, Error error);

}  // namespace sambiki
