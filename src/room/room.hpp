#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <utility>

#include "referee/game.hpp"
#include "room/seating.hpp"

namespace sambiki {

enum class RoomPhase : std::uint8_t { lobby, playing, over };

/// A person who gave up their seat once a game had begun.
struct Leaver {
  std::string name;
  /// The seat's moves among the record's first so many events are theirs.
  int events = 0;
};

/// Seats, turns and bots around a series of games. It is a plain value with no clock, thread or
/// file: a shell asks the bots where it sees fit, and a server changes a copy and keeps it only
/// once it is saved. Chance never waits: each deal and roll is made along with the move before it.
///
///     Room room(seating, setup);
///     room.start_if_full(rng);
///     while (const auto seat = room.to_move()) {
///       const auto bot = room.bot_to_move();
///       const SeatView view = room.view(*seat);
///       room.move(room.turn(), bot ? bots.get(*bot, setup)->choose(view, rng) : ask(view), rng);
///     }
class Room {
 public:
  /// What a room holds besides its seats and its record.
  struct Counters {
    int turn = 0;
    int games = 0;  ///< Begun so far: none in the lobby.
    bool stopped = false;
    /// Its people left the game to bots while it could still be won, and none has played since.
    bool abandoned = false;
    BySeat<std::optional<Leaver>> leavers = {};
    /// Somebody asked for a hint, or a bot moved for a person.
    bool helped = false;
  };

  Room(Seating seats, GameSetup setup);

  /// A saved room, or with no games begun, one that will play on from `record`. It refuses a record
  /// that breaks a rule.
  static Result<Room> resume(Seating seats, Record record, Counters counters);

  Seating seating;
  /// If set, all chance comes from it, as `draw_set` has it, and none from the `Rng` of each call.
  std::optional<int> deal_seed;

  RoomPhase phase() const;
  const Counters& counters() const { return counters_; }
  /// Grows with every move and every new game, so that a move sent twice is made once.
  int turn() const { return counters_.turn; }
  /// A game that was stopped is lost.
  Outcome outcome() const { return counters_.stopped ? Outcome::lost : game_.outcome(); }

  /// All that is public.
  const Table& table() const { return game_.table(); }
  const GameSetup& setup() const { return record_.setup; }
  /// The whole truth: for storage, and for players only once the game is over.
  const Record& record() const { return record_; }
  SeatView view(Viewer viewer) const { return game_.view(viewer); }
  SeenRecord seen(Viewer viewer) const;

  /// Nobody outside a game.
  std::optional<Seat> to_move() const;
  std::optional<BotKind> bot_to_move() const;
  /// Of the last finished trick.
  std::optional<Seat> last_winner() const;

  /// Whose game it was in `seat`, though they may have left since.
  std::string player_name(Seat seat) const;

  /// As `Seating::vacate`. Outside the lobby, `heir` plays on in that seat.
  Result<void> vacate(Seat by, Seat seat, BotKind heir);
  /// Begins the first game, if this is the lobby and no seat is free.
  void start_if_full(Rng& rng);
  /// Whether the room waits for `seat` at `turn`: or else `stale_turn`, `not_playing` or
  /// `not_your_turn`.
  Result<void> expects(int turn, Seat seat) const;
  /// Refuses as `expects` does, or with the rule broken, and then changes nothing.
  Result<void> move(int turn, const Move& move, Rng& rng);
  void note_hint() { counters_.helped = true; }
  /// Ends the game as a loss, once its goals can no longer all be met.
  Result<void> stop();
  /// Begins another game with the same seats, unless one is being played.
  Result<void> play_next(GameSetup setup, Rng& rng) {
    return play_next(Record{std::move(setup), {}}, rng);
  }
  /// The same, playing on from `start`.
  Result<void> play_next(Record start, Rng& rng);

 private:
  void begin(Rng& rng);
  void note_attendance(const Table& before);
  void draw_chance(Rng& rng);

  Record record_;
  Game game_;
  Counters counters_;
};

}  // namespace sambiki
