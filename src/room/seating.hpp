#pragma once

#include <optional>
#include <string>
#include <vector>

#include "bots/bot.hpp"
#include "core/error.hpp"
#include "core/seat.hpp"

namespace sambiki {

/// Somebody on another device, waiting for the host to let them into an absent person's seat.
struct Claim {
  int id = 0;
  std::string name;
  std::string key;

  friend bool operator==(const Claim&, const Claim&) = default;
};

struct Person {
  std::string name;
  /// Any of these proves the seat. A room only compares them; a server keeps tokens' digests here.
  std::vector<std::string> keys = {};
  bool away = false;
  bool ready = false;
  std::optional<BotKind> stand_in = {};
  /// The stand-in was called while they were away, and so ends when they are back.
  bool stand_in_until_back = false;
  std::optional<Claim> claim = {};

  friend bool operator==(const Person&, const Person&) = default;
};

/// A bot's, a person's, or with neither, free.
struct Chair {
  std::optional<BotKind> bot = {};
  std::optional<Person> person = {};

  bool free() const { return !bot && !person; }
  /// The bot that makes this seat's moves, as its player or as a stand-in.
  std::optional<BotKind> driver() const { return person ? person->stand_in : bot; }
  /// Empty while it is free.
  std::string name() const;

  friend bool operator==(const Chair&, const Chair&) = default;
};

/// Who sits where, and who may change that. `by` is always the seat that asks. A refusal changes
/// nothing.
struct Seating {
  BySeat<Chair> chairs{};
  std::optional<Seat> host = {};
  /// The host who stayed away so long that another took over, and is host again on coming back.
  std::optional<Seat> absent_host = {};

  bool full() const;
  /// Whether any person makes their own moves.
  bool attended() const;
  /// Whether every person who plays for themselves is ready, and at least one person is.
  bool all_ready() const;
  void clear_ready();

  /// The seat that `key` proves, or else `claim_pending` or `bad_token`.
  Result<Seat> seat_with(const std::string& key) const;
  Result<void> require_host(Seat by) const;

  /// The seats whose moves this kind of bot makes.
  SeatSet driven_by(BotKind kind) const;

  /// Takes the `wanted` seat or the lowest free one. The first to sit is the host.
  Result<Seat> sit(Person person, std::optional<Seat> wanted = std::nullopt);
  /// Gives a seat that no person holds to a bot, or with none, frees it.
  Result<void> assign(Seat by, Seat seat, std::optional<BotKind> bot);
  /// A person leaves, or the host removes one who is away. The seat goes to `heir`, if any.
  Result<void> vacate(Seat by, Seat seat, std::optional<BotKind> heir);
  Result<void> set_stand_in(Seat by, Seat seat, std::optional<BotKind> bot);

  /// Moves a seat to the device that has `key`: every other key to it ends.
  Result<void> hand_over(Seat seat, std::string key);

  /// A seat has one claim at a time, which stands until it is answered or the person is back.
  Result<void> claim(Seat seat, Claim request);
  Result<void> answer_claim(Seat by, Seat seat, int id, bool allow);

  /// A person who comes back gets what their absence cost them, and any claim to their seat lapses.
  void set_away(Seat seat, bool away);
  /// Lends the part of a host who is away to the next person who is not, if there is one.
  void relieve_host();

  friend bool operator==(const Seating&, const Seating&) = default;
};

}  // namespace sambiki
