#include <nlohmann/json.hpp>

#include "core/overloaded.hpp"
#include "notation/record.hpp"
#include "notation/scenario.hpp"
#include "notation/spelling.hpp"

namespace sambiki {
namespace {

std::string deal_text(const SeenHand& hand) {
  std::string text(hand.sight() == Sight::nothing ? hand.size() : 0, '?');
  for (const Colour colour : kColours) {
    text.append(hand.split().count(colour), kColourLetters[index(colour)]);
  }
  return text;
}

std::string hand_text(const SeenHand& hand) {
  std::string text;
  for (const std::string& code : monkey_codes(hand)) {
    if (!text.empty()) text += ' ';
    text += code;
  }
  return text;
}

template <class Whole>
BySeat<SeenHand> all_seen(const BySeat<Whole>& hands) {
  BySeat<SeenHand> seen;
  for (const Seat seat : kSeats) seen[seat] = SeenHand::of(hands[seat]);
  return seen;
}

void write_play(JsonWriter& out, SeenPlay play, Turn turn) {
  out.field("play", monkey_code(play.colour, play.pose));
  if (play.trump) out.field("banana", true);
  if (turn != Turn::none) out.field("turn", keyword(turn));
}

void write_take(JsonWriter& out, std::optional<int> task) {
  if (task) {
    out.field("take", *task);
  } else {
    out.field("take", "nothing");
  }
}

std::string_view code_or_mask(std::optional<Colour> colour) {
  return colour ? colour_code(*colour) : "?";
}

void write_setup(JsonWriter& out, const GameSetup& setup) {
  write_scenario(out.field("format", format_of(*setup.scenario)).key("scenario"), *setup.scenario);
  out.field("first", setup.first).field("bananas", setup.bananas);
}

template <class Events>
void write_events(JsonWriter& out, const Events& events) {
  out.key("events").begin_array();
  for (const auto& event : events) write_event(out, event);
  out.end_array();
}

}  // namespace

SeenEvent in_full_sight(const Event& event) {
  return std::visit(
      Overloaded{[](const Dealt& e) -> SeenEvent { return SeenDealt{all_seen(e.splits)}; },
                 [](const Bid& e) -> SeenEvent { return e; },
                 [](const Rolled& e) -> SeenEvent { return SeenRolled{all_seen(e.hands)}; },
                 [](const Said& e) -> SeenEvent {
                   return SeenSaid{e.seat, e.signal};
                 },
                 [](const Shown& e) -> SeenEvent {
                   return SeenShown{e.seat, SeenHand::of(e.hand)};
                 },
                 [](const Rerolled& e) -> SeenEvent {
                   return SeenRerolled{e.seat, SeenHand::of(e.hand)};
                 },
                 [](const Played& e) -> SeenEvent {
                   return SeenPlayed{e.seat, SeenPlay::of(e.play), e.turn};
                 },
                 [](const Passed& e) -> SeenEvent {
                   return SeenPassed{e.seat, e.colour};
                 },
                 [](const Took& e) -> SeenEvent { return e; },
                 [](const Told& e) -> SeenEvent {
                   return SeenTold{e.seat, e.colour, e.count};
                 }},
      event);
}

void write_event(JsonWriter& out, const SeenEvent& event) {
  const auto write_hands = [&](std::string_view key, const BySeat<SeenHand>& hands, auto text) {
    out.key(key).begin_array();
    for (const SeenHand& hand : hands) out.value(text(hand));
    out.end_array();
  };
  out.begin_object();
  std::visit(
      Overloaded{
          [&](const SeenDealt& e) { write_hands("deal", e.hands, deal_text); },
          [&](const Bid& e) { out.field("seat", e.seat).field("bid", e.amount); },
          [&](const SeenRolled& e) { write_hands("roll", e.hands, hand_text); },
          [&](const SeenSaid& e) {
            out.field("seat", e.seat).field("say", e.signal ? keyword(*e.signal) : "?");
          },
          [&](const SeenShown& e) { out.field("seat", e.seat).field("show", hand_text(e.hand)); },
          [&](const SeenRerolled& e) {
            out.field("seat", e.seat).field("reroll", hand_text(e.hand));
          },
          [&](const SeenPlayed& e) { write_play(out.field("seat", e.seat), e.play, e.turn); },
          [&](const SeenPassed& e) {
            out.field("seat", e.seat).field("pass", code_or_mask(e.colour));
          },
          [&](const Took& e) { write_take(out.field("seat", e.seat), e.task); },
          [&](const SeenTold& e) {
            out.field("seat", e.seat).field("tell", code_or_mask(e.colour));
            if (e.colour) out.field("count", e.count);
          }},
      event);
  out.end_object();
}

void write_event(JsonWriter& out, const Event& event) { write_event(out, in_full_sight(event)); }

void write_move(JsonWriter& out, const Move& move) {
  out.begin_object().field("seat", move.seat);
  const std::string_view key = rule_of(move.kind).keyword;
  switch (move.kind) {
    case MoveKind::play: write_play(out, {move.colour, move.pose, move.banana}, move.turn); break;
    case MoveKind::reroll:
    case MoveKind::show: out.field(key, true); break;
    case MoveKind::say: out.field(key, keyword(move.signal)); break;
    case MoveKind::bid: out.field(key, move.amount); break;
    case MoveKind::pass:
    case MoveKind::tell: out.field(key, colour_code(move.colour)); break;
    case MoveKind::take: write_take(out, move.task); break;
  }
  out.end_object();
}

void write_moves(JsonWriter& out, MoveSet moves) {
  out.begin_array();
  for (const Move move : moves) write_move(out, move);
  out.end_array();
}

void write_record(JsonWriter& out, const Record& record) {
  write_setup(out.begin_object(), record.setup);
  write_events(out, record.events);
  out.end_object();
}

void write_view(JsonWriter& out, const SeenRecord& view) {
  write_setup(out.begin_object(), view.setup);
  write_events(out.field("seat", view.viewer), view.events);
  out.end_object();
}

std::string record_to_text(const Record& record) {
  JsonWriter out;
  write_record(out, record);
  return out.take();
}

}  // namespace sambiki
