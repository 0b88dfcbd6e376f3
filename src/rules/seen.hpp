#pragma once

#include <cstdint>
#include <optional>
#include <variant>
#include <vector>

#include "rules/event.hpp"

namespace sambiki {

/// A seat, or a spectator, who sees only what all three seats see.
using Viewer = std::optional<Seat>;
inline constexpr Viewer kSpectator = std::nullopt;

/// How much of a hand is seen.
enum class Sight : std::uint8_t { nothing, colours, all };

/// As much of a hand as someone has seen. It stores nothing beyond that.
class SeenHand {
 public:
  constexpr SeenHand() = default;

  static constexpr SeenHand hidden(int size) { return {Sight::nothing, size, {}, {}}; }
  static constexpr SeenHand of(Split split) { return {Sight::colours, split.size(), split, {}}; }
  static constexpr SeenHand of(Hand hand) { return {Sight::all, hand.size(), hand.split(), hand}; }
  static constexpr SeenHand of(Hand hand, Sight sight) {
    if (sight == Sight::nothing) return hidden(hand.size());
    return sight == Sight::all ? of(hand) : of(hand.split());
  }

  constexpr Sight sight() const { return sight_; }
  constexpr int size() const { return size_; }
  /// Empty when nothing is seen.
  constexpr Split split() const { return split_; }
  /// Empty unless all is seen.
  constexpr Hand hand() const { return hand_; }

  friend constexpr bool operator==(const SeenHand&, const SeenHand&) = default;

 private:
  constexpr SeenHand(Sight sight, int size, Split split, Hand hand)
      : hand_(hand), split_(split), sight_(sight), size_(static_cast<std::uint8_t>(size)) {}

  Hand hand_;
  Split split_;
  Sight sight_ = Sight::nothing;
  std::uint8_t size_ = 0;
};

/// A played monkey, whose pose is missing while the box hides it.
struct SeenPlay {
  Colour colour{};
  std::optional<Pose> pose;
  bool trump = false;

  static constexpr SeenPlay of(Play play) {
    return {play.monkey.colour, play.monkey.pose, play.trump};
  }
  static constexpr SeenPlay boxed(Play play) { return {play.monkey.colour, {}, play.trump}; }

  friend constexpr bool operator==(const SeenPlay&, const SeenPlay&) = default;
};

struct SeenDealt {
  BySeat<SeenHand> hands;  ///< No more than colours.
  friend bool operator==(const SeenDealt&, const SeenDealt&) = default;
};

struct SeenPassed {
  Seat seat{};
  std::optional<Colour> colour;  ///< Missing when it was not seen.
  friend bool operator==(const SeenPassed&, const SeenPassed&) = default;
};

struct SeenRolled {
  BySeat<SeenHand> hands;
  friend bool operator==(const SeenRolled&, const SeenRolled&) = default;
};

struct SeenSaid {
  Seat seat{};
  std::optional<Signal> signal;  ///< Missing when it was not heard.
  friend bool operator==(const SeenSaid&, const SeenSaid&) = default;
};

struct SeenTold {
  Seat seat{};
  std::optional<Colour> colour;  ///< Missing when it was not heard, and then the count is 0.
  int count = 0;
  friend bool operator==(const SeenTold&, const SeenTold&) = default;
};

struct SeenShown {
  Seat seat{};
  SeenHand hand;
  friend bool operator==(const SeenShown&, const SeenShown&) = default;
};

struct SeenRerolled {
  Seat seat{};
  SeenHand hand;
  friend bool operator==(const SeenRerolled&, const SeenRerolled&) = default;
};

struct SeenPlayed {
  Seat seat{};
  SeenPlay play;  ///< As in `Played`.
  Turn turn = Turn::none;
  friend bool operator==(const SeenPlayed&, const SeenPlayed&) = default;
};

/// An `Event` as one viewer saw it. Bids and the draft are public.
using SeenEvent = std::variant<SeenDealt, Bid, SeenRolled, SeenSaid, SeenShown, SeenRerolled,
                               SeenPlayed, SeenPassed, Took, SeenTold>;

/// A `Record` as one viewer saw it: the "view" of the file formats.
struct SeenRecord {
  GameSetup setup;
  Viewer viewer;
  std::vector<SeenEvent> events;

  friend bool operator==(const SeenRecord&, const SeenRecord&) = default;
};

}  // namespace sambiki
