#include "present/seat.hpp"

#include <optional>
#include <string>
#include <string_view>

#include "notation/record.hpp"
#include "notation/spelling.hpp"
#include "words/names.hpp"

namespace sambiki {
namespace {

std::optional<std::string_view> said_word(const SeatView& view, Seat seat) {
  if (view.table.talk(seat) == Talked::none) return std::nullopt;
  if (view.table.talk(seat) == Talked::showed) return "show";
  if (view.told(seat)) return "tell";
  const std::optional<Signal> signal = view.heard[seat];
  return signal ? keyword(*signal) : "?";
}

void write_pass(JsonWriter& out, const SeatView& view, Seat seat) {
  out.begin_object().field("to", view.table.receiver(seat)).key("colour");
  if (const std::optional<Colour> colour = view.passed[seat]) {
    out.value(colour_code(*colour));
  } else if (view.table.has_passed(seat)) {
    out.value("?");
  } else {
    out.value(nullptr);
  }
  out.end_object();
}

/// How many of the told colour the seat holds now.
int still_held(const Table& table, Seat seat, const Tell& tell) {
  int played_before = 0;
  for (const Trick& trick : table.tricks().first(tell.round)) {
    played_before += trick.by(seat).monkey.colour == tell.colour ? 1 : 0;
  }
  return tell.count + played_before - table.played(seat).count(tell.colour);
}

void write_tells(JsonWriter& out, const SeatView& view, Seat seat) {
  out.begin_object().field("left", view.table.tells_left(seat)).key("made").begin_array();
  for (const std::optional<Tell>& tell : view.tells[seat]) {
    if (!tell) continue;
    out.begin_object().field("round", tell->round + 1).field("colour", colour_code(tell->colour));
    out.field("text", tell_text(tell->colour, tell->count));
    out.field("holds", still_held(view.table, seat, *tell)).end_object();
  }
  out.end_array().end_object();
}

/// Whether the seat has had its turn in this time round of the draft, and took nothing.
bool has_declined(const Table& table, Seat seat) {
  if (table.phase() != Phase::draft) return false;
  const Place own = table.place(seat);
  const Place choosing = table.place(table.to_move().value_or(seat));
  return own < choosing && table.takers()[own].size() == table.takers()[choosing].size();
}

}  // namespace

void write_seat(JsonWriter& out, const SeatView& view, Seat seat) {
  const Table& table = view.table;
  out.begin_object().field("place", keyword(table.place(seat))).key("hand").begin_array();
  for (const std::string& code : monkey_codes(view.hands[seat])) out.value(code);
  out.end_array().field("tricks", table.tricks_won(seat)).field("bid", table.bid(seat));
  out.field("said", said_word(view, seat)).key("traits").begin_array();
  for (const Trait& trait : kTraits) {
    if (table.seats(table.scenario().table.*trait.places).contains(seat)) out.value(trait.key);
  }
  out.end_array().key("lacks").begin_array();
  for (const Colour colour : members(table.lacks(seat))) out.value(colour_code(colour));
  out.end_array().field("rerolls", table.rerolls(seat));
  if (table.scenario().table.pass) write_pass(out.key("pass"), view, seat);
  if (table.scenario().table.tells > 0) write_tells(out.key("tells"), view, seat);
  if (has_declined(table, seat)) out.field("declined", true);
  out.end_object();
}

}  // namespace sambiki
