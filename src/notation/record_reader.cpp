#include <limits>

#include <nlohmann/json.hpp>

#include "core/overloaded.hpp"
#include "notation/field.hpp"
#include "notation/record.hpp"
#include "notation/scenario.hpp"
#include "notation/text.hpp"
#include "rules/view.hpp"

namespace sambiki {
namespace {

constexpr Keywords<6> kRecordKeys = {"format", "scenario", "first", "bananas", "seat", "events"};
constexpr Keywords<14> kEventKeys = {"deal", "roll", "bid",  "say",  "show",   "reroll", "play",
                                     "pass", "take", "tell", "seat", "banana", "turn",   "count"};

/// Codes may be in either case, with any spaces.
std::string code_letters(const Field& field) {
  std::string letters;
  for (const char c : field.text()) {
    if (c != ' ') letters += c >= 'A' && c <= 'Z' ? static_cast<char>(c - 'A' + 'a') : c;
  }
  return letters;
}

[[noreturn]] void refuse_code(const Field& field, std::string_view key) {
  field.refuse(error_of(key, {{"word", excerpt(field.text())}}));
}

std::optional<SeenPlay> parse_monkey(std::string_view code) {
  if (code.size() != 2) return std::nullopt;
  const std::size_t colour = kColourLetters.find(code[0]);
  if (colour == std::string_view::npos) return std::nullopt;
  if (code[1] == '?') return SeenPlay{kColours[colour], std::nullopt};
  if (code[1] < '1' || code[1] > '4') return std::nullopt;
  return SeenPlay{kColours[colour], kPoses[code[1] - '1']};
}

/// A hand is masked all alike, or not at all.
std::optional<SeenHand> parse_hand(std::string_view codes) {
  const int size = static_cast<int>(codes.size() / 2);
  if (size < 1 || size > kRounds || codes.size() % 2 != 0) return std::nullopt;
  if (codes.find_first_not_of('?') == std::string_view::npos) return SeenHand::hidden(size);
  Split split;
  Hand hand;
  for (std::size_t at = 0; at < codes.size(); at += 2) {
    const std::optional<SeenPlay> monkey = parse_monkey(codes.substr(at, 2));
    if (!monkey) return std::nullopt;
    split.add(monkey->colour);
    if (monkey->pose) hand.add({monkey->colour, *monkey->pose});
  }
  if (hand.size() == 0) return SeenHand::of(split);
  return hand.size() == size ? std::optional(SeenHand::of(hand)) : std::nullopt;
}

SeenHand read_hand(const Field& field) {
  if (const auto hand = parse_hand(code_letters(field))) return *hand;
  refuse_code(field, "bad_hand");
}

SeenHand read_dealt_hand(const Field& field) {
  std::string codes;
  for (const char colour : code_letters(field)) codes += {colour, '?'};
  if (const auto hand = parse_hand(codes)) return *hand;
  refuse_code(field, "bad_deal.notation");
}

BySeat<SeenHand> read_hands(const Field& field, SeenHand (*read_one)(const Field&)) {
  const std::vector<Field> items = field.items();
  if (items.size() != kSeatCount) field.refuse_type("needs_hands");
  BySeat<SeenHand> hands;
  for (const Seat seat : kSeats) hands[seat] = read_one(items[index(seat)]);
  return hands;
}

Seat read_seat(const Field& field) { return kSeats[field.integer(0, kSeatCount - 1)]; }

/// Any number will do: the rules say which are bids, tasks and true counts.
int read_number(const Field& field) {
  return field.integer(std::numeric_limits<int>::min(), std::numeric_limits<int>::max());
}

Colour read_colour(const Field& field) {
  const std::string code = code_letters(field);
  const std::size_t colour = code.size() == 1 ? kColourLetters.find(code[0]) : std::string::npos;
  if (colour == std::string::npos) refuse_code(field, "bad_monkey.colour");
  return kColours[colour];
}

std::optional<Colour> read_seen_colour(const Field& field) {
  return code_letters(field) == "?" ? std::nullopt : std::optional(read_colour(field));
}

std::optional<int> read_take(const Field& field) {
  if (field.json().is_string() && code_letters(field) == "nothing") return std::nullopt;
  if (!field.json().is_number()) field.refuse_type("needs_integer.take");
  return read_number(field);
}

Turn read_turn(const Fields& fields) {
  const Field* turn = fields.find("turn");
  if (turn == nullptr) return Turn::none;
  return turn->meaning(spellings(Keywords<2>{"up", "down"})) == 0 ? Turn::up : Turn::down;
}

SeenPlay read_play(const Fields& fields) {
  const Field& field = fields.need("play");
  std::optional<SeenPlay> play = parse_monkey(code_letters(field));
  if (!play) {
    refuse_code(field, "bad_monkey");
  }
  if (const Field* banana = fields.find("banana")) play->trump = banana->boolean();
  return *play;
}

/// The one key that says what happened.
const Field& action_of(const Field& event, const Fields& fields) {
  std::vector<const Field*> actions;
  for (const Field& field : fields.all()) {
    const std::string_view key = field.name();
    if (key != "seat" && key != "banana" && key != "turn" && key != "count")
      actions.push_back(&field);
  }
  if (actions.size() != 1) {
    event.refuse(error_of("bad_event", {{"part", event.title()}}));
  }
  const Field* banana = fields.find("banana");
  if (banana != nullptr && banana->boolean() && actions[0]->name() != "play") {
    event.refuse(error_of("bad_event.banana"));
  }
  const auto only_with = [&](std::string_view key, std::string_view action) {
    if (fields.find(key) == nullptr || actions[0]->name() == action) return;
    event.refuse(error_of("bad_event.only_with", {{"key", key}, {"action", action}}));
  };
  only_with("turn", "play");
  only_with("count", "tell");
  return *actions[0];
}

/// None for a deal or a roll.
std::optional<MoveKind> move_kind_of(const Field& action) {
  for (const MoveKind kind : kMoveKinds) {
    if (rule_of(kind).keyword == action.name()) return kind;
  }
  return std::nullopt;
}

SeenEvent read_seen_event(const Json& json) {
  const Field event(json, "an event");
  const Fields fields = event.table(spellings(kEventKeys));
  const Field& action = action_of(event, fields);
  const std::optional<MoveKind> kind = move_kind_of(action);
  if (action.name() == "deal") return SeenDealt{read_hands(action, read_dealt_hand)};
  if (!kind) return SeenRolled{read_hands(action, read_hand)};
  const Seat seat = read_seat(fields.need("seat"));
  switch (*kind) {
    case MoveKind::play: break;
    case MoveKind::reroll: return SeenRerolled{seat, read_hand(action)};
    case MoveKind::say:
      return SeenSaid{seat,
                      action.text() == "?" ? std::nullopt : std::optional(action.word<Signal>())};
    case MoveKind::show: return SeenShown{seat, read_hand(action)};
    case MoveKind::bid: return Bid{seat, read_number(action)};
    case MoveKind::pass: return SeenPassed{seat, read_seen_colour(action)};
    case MoveKind::take: return Took{seat, read_take(action)};
    case MoveKind::tell:
      if (!read_seen_colour(action)) return SeenTold{seat, std::nullopt};
      return SeenTold{seat, read_colour(action), read_number(fields.need("count"))};
  }
  return SeenPlayed{seat, read_play(fields), read_turn(fields)};
}

void require_unmasked(bool unmasked) {
  if (unmasked) return;
  throw Misread(error_of("masked"));
}

Hand whole_hand(const SeenHand& seen) {
  require_unmasked(seen.sight() == Sight::all);
  return seen.hand();
}

Event read_event(const Json& json) {
  return std::visit(Overloaded{[](const SeenDealt& seen) -> Event {
                                 Dealt dealt;
                                 for (const Seat seat : kSeats) {
                                   require_unmasked(seen.hands[seat].sight() != Sight::nothing);
                                   dealt.splits[seat] = seen.hands[seat].split();
                                 }
                                 return dealt;
                               },
                               [](const Bid& bid) -> Event { return bid; },
                               [](const SeenRolled& seen) -> Event {
                                 Rolled rolled;
                                 for (const Seat seat : kSeats)
                                   rolled.hands[seat] = whole_hand(seen.hands[seat]);
                                 return rolled;
                               },
                               [](const SeenSaid& seen) -> Event {
                                 require_unmasked(seen.signal.has_value());
                                 return Said{seen.seat, seen.signal.value_or(Signal{})};
                               },
                               [](const SeenShown& seen) -> Event {
                                 return Shown{seen.seat, whole_hand(seen.hand)};
                               },
                               [](const SeenRerolled& seen) -> Event {
                                 return Rerolled{seen.seat, whole_hand(seen.hand)};
                               },
                               [](const SeenPlayed& seen) -> Event {
                                 const SeenPlay play = seen.play;
                                 require_unmasked(play.pose.has_value());
                                 return Played{
                                     seen.seat,
                                     {{play.colour, play.pose.value_or(Pose{})}, play.trump},
                                     seen.turn};
                               },
                               [](const SeenPassed& seen) -> Event {
                                 require_unmasked(seen.colour.has_value());
                                 return Passed{seen.seat, seen.colour.value_or(Colour{})};
                               },
                               [](const Took& took) -> Event { return took; },
                               [](const SeenTold& seen) -> Event {
                                 require_unmasked(seen.colour.has_value());
                                 return Told{seen.seat, seen.colour.value_or(Colour{}), seen.count};
                               }},
                    read_seen_event(json));
}

Move read_move(const Json& json, std::optional<Seat> mover) {
  const Field move(json, "a move");
  const Fields fields = move.table(spellings(kEventKeys));
  const Field& action = action_of(move, fields);
  const std::optional<MoveKind> kind = move_kind_of(action);
  if (!kind) move.refuse(error_of("bad_event.chance"));
  const bool named = fields.find("seat") != nullptr;
  const Seat seat = mover && !named ? *mover : read_seat(fields.need("seat"));
  switch (*kind) {
    case MoveKind::play: break;
    case MoveKind::reroll:
    case MoveKind::show:
      if (action.json() != true) action.refuse_type("needs_true");
      return {seat, *kind};
    case MoveKind::say: return Move::say(seat, action.word<Signal>());
    case MoveKind::bid: return Move::bid(seat, read_number(action));
    case MoveKind::pass: return Move::pass(seat, read_colour(action));
    case MoveKind::take: return Move::take(seat, read_take(action));
    case MoveKind::tell: return Move::tell(seat, read_colour(action));
  }
  const SeenPlay play = read_play(fields);
  return {.seat = seat,
          .colour = play.colour,
          .pose = play.pose,
          .banana = play.trump,
          .turn = read_turn(fields)};
}

Fields record_fields(const Field& document) {
  check_format(document, kNewestScenarioFormat);
  Fields fields = document.open_table(spellings(kRecordKeys));
  fields.need("format");
  return fields;
}

GameSetup read_setup(const Fields& fields) {
  auto scenario = std::make_shared<const Scenario>(read_scenario_field(fields.need("scenario")));
  if (const auto playable = refereeable(*scenario); !playable) {
    fields.need("scenario").refuse(playable.error());
  }
  const Field& format = fields.need("format");
  if (format.integer(1, kNewestScenarioFormat) < format_of(*scenario)) {
    format.refuse(error_of("needs_format_2.record"));
  }
  return {std::move(scenario), read_seat(fields.need("first")),
          fields.need("bananas").integer(0, kMaxBananas)};
}

template <class Kind>
std::vector<Kind> read_events(const Fields& fields, Kind (*read_one)(const Json&)) {
  const Field& list = fields.need("events");
  if (!list.json().is_array()) list.refuse_type("needs_list");
  std::vector<Kind> events;
  try {
    for (const Json& event : list.json()) events.push_back(read_one(event));
  } catch (const Misread& misread) {
    throw Misread(at_event(events.size(), misread.error));
  }
  return events;
}

}  // namespace

Result<Record> record_from_json(const Json& json) {
  return attempt([&] {
    const Fields fields = record_fields(Field(json, "the record"));
    return Record{read_setup(fields), read_events(fields, read_event)};
  });
}

Result<SeenRecord> view_from_json(const Json& json) {
  return attempt([&] {
    const Fields fields = record_fields(Field(json, "the view"));
    const bool spectator = json.contains("seat") && json["seat"].is_null();
    return SeenRecord{read_setup(fields),
                      spectator ? kSpectator : Viewer(read_seat(fields.need("seat"))),
                      read_events(fields, read_seen_event)};
  });
}

Result<Move> move_from_json(const Json& json, std::optional<Seat> mover) {
  return attempt([&] { return read_move(json, mover); });
}

Result<Record> read_record(std::string_view bytes, std::string_view file_name) {
  return parse_json(bytes).and_then(record_from_json).map_error([&](const Error& error) {
    return in_file(file_name, error);
  });
}

Result<SeenRecord> read_view(std::string_view bytes) {
  return parse_json(bytes).and_then(view_from_json);
}

}  // namespace sambiki
