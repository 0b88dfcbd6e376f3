#pragma once

#include <array>
#include <optional>
#include <string>
#include <string_view>

#include "referee/game.hpp"

namespace sambiki {

/// "b3" as in a record, and "b3*" with a banana.
Play play_of(std::string_view word);
Hand hand_of(std::string_view words);
/// "b1 w2", "b? w?" or "?? ??", as in a view.
std::string words_of(const SeenHand& hand);

/// Six tricks. Each gives the monkeys of seats 0, 1 and 2, whoever leads.
using Tricks = std::array<std::string_view, kRounds>;

/// A game that a test writes out step by step. Each step is taken by the seat to move, and throws
/// if the referee refuses it.
///
///     Position("table.inverted = true").roll("b1 b1 ...", "...", "...").play("b1 b3 g4")
class Position {
 public:
  /// `rules` is a scenario file without its format and name. It may leave out the goals.
  explicit Position(const std::string& rules, Seat first = Seat::zero, int bananas = kMaxBananas);

  /// Deals these hands' colours.
  Position& deal(std::string_view zero, std::string_view one, std::string_view two);
  /// Deals first, if that is due.
  Position& roll(std::string_view zero, std::string_view one, std::string_view two);
  /// One or more letters, in the order picked.
  Position& pass(std::string_view colours);
  Position& take(std::optional<int> task);
  Position& tell(Colour colour);
  Position& bid(int amount);
  Position& say(Signal signal);
  Position& show(std::string_view hand);
  Position& reroll(std::string_view hand);
  /// One or more monkeys, in the order played. "b2+" is turned up, and "b2-" down.
  Position& play(std::string_view words);
  /// Plays on until `rounds` of the tricks are complete. Hands lie as they will be played.
  Position& play(const Tricks& tricks, int rounds = kRounds);

  const Game& game() const { return game_; }
  const Table& table() const { return game_.table(); }
  const Record& record() const { return record_; }
  Seat mover() const { return table().to_move().value(); }

  /// Such as "b1 b1+ g?* reroll", "nothing tell:b show", "pass:b", "take:0 take:nothing" or "0 1 2
  /// 3 4 5 6".
  std::string legal() const;
  /// The code of the refusal, or "" for what the referee allows. The position stays as it is.
  std::string refusal(const Move& move) const;
  std::string refusal(const Event& event) const;
  /// The same for the mover's play, which may be a blind one such as "b?".
  std::string refusal(std::string_view word) const;
  /// A hand, as `viewer` now knows it.
  std::string seen(Viewer viewer, Seat owner) const;

 private:
  Position& add(const Event& event);

  Record record_;
  Game game_;
};

}  // namespace sambiki
