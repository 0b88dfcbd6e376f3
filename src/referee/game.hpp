#pragma once

#include <array>
#include <optional>

#include "referee/chance.hpp"
#include "rules/progress.hpp"
#include "rules/view.hpp"

namespace sambiki {

/// The truth about a game, hidden hands included: a small value that copies without allocating.
/// The setup's scenario must outlive it and its views.
///
///     while (!game.over()) {
///       events.push_back(game.chance_due() ? game.draw(rng) : *game.make(next_move(), rng));
///     }
class Game {
 public:
  explicit Game(const GameSetup& setup);

  const Table& table() const { return table_; }
  bool over() const { return table_.phase() == Phase::over; }
  bool chance_due() const { return table_.phase() == Phase::deal || table_.phase() == Phase::roll; }
  Outcome outcome() const { return sambiki::outcome(table_); }
  /// The moves of the seat to move.
  MoveSet legal() const;

  /// Deals or rolls, whichever is due.
  Event draw(Rng& rng);
  /// Makes a move, with chance filling in a re-roll or a blind play. A refusal changes nothing.
  Result<Event> make(const Move& move, Rng& rng);
  /// Applies an event of a record. A refusal changes nothing.
  Result<void> apply(const Event& event);
  /// Plays to the end with every move uniform among the legal ones, and keeps no events. It is the
  /// game that `draw(luck)` and `make(legal()[choices.below(size)], choices)` would give.
  void finish_at_random(Rng& luck, Rng& choices);

  /// What a seat or a spectator knows now.
  SeatView view(Viewer viewer) const;
  /// Everything, as a spectator's view: for the replay of a finished game.
  SeatView open_view() const;

 private:
  SeenHand seen_hand(Seat owner, Sight sight) const;
  SeenHand own_hand(Seat seat) const;
  void add_pass(SeatView& seen, bool open) const;
  std::optional<Breach> breach(const Event& event) const;

  void enact(const Dealt& dealt);
  void enact(const Passed& passed);
  void enact(const Took& took);
  void enact(const Bid& bid);
  void enact(const Rolled& rolled);
  void enact(const Said& said);
  void enact(const Told& told);
  void enact(const Shown& shown);
  void enact(const Rerolled& rerolled);
  void enact(const Played& played);

  // These pass `use` the event as its own type: of the chance that is due, and of a legal move.
  template <class Use>
  auto with_chance(Rng& rng, Use use) const;
  template <class Use>
  auto with_move(const Move& move, Rng& rng, Use use) const;
  template <class Kind>
  Event enacted(const Kind& event);

  Table table_;
  Roller roller_;
  /// Until the first roll these hold the deal, with every monkey on its back.
  BySeat<Hand> hands_{};
  BySeat<std::optional<Signal>> said_{};
  std::array<Play, kSeatCount> trick_{};  ///< As the monkeys count.
  BySeat<Split> dealt_{};
  BySeat<Colour> passed_{};
  Tells tells_{};
  bool rolled_ = false;
};

/// Plays a record through. An illegal event is refused with its position and the rule broken.
Result<Game> replay(const Record& record);

/// The move that an event answers, as its seat chose it; none for a deal or a roll.
std::optional<Move> move_of(const Table& table, const Event& event);

}  // namespace sambiki
