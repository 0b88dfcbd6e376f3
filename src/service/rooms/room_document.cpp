#include "service/rooms/room_document.hpp"

#include <nlohmann/json.hpp>

#include "campaign/group_json.hpp"
#include "notation/record.hpp"
#include "notation/scenario.hpp"
#include "service/challenges/challenge_rooms.hpp"
#include "service/rooms/fields.hpp"
#include "service/rooms/room_state.hpp"

namespace sambiki {
namespace {

constexpr int kRoomFormat = 2;
constexpr int kGameFormat = 1;

/// A truth that format 1 does not have.
bool load_flag(const Field* field, bool in_first_format = false) {
  return field != nullptr ? field->boolean() : in_first_format;
}

BotKind load_bot(const Field& field) { return checked(field, find_bot(field.text())); }

void store_person(JsonWriter& out, const Person& person) {
  out.begin_object().field("name", person.name).key("keys").begin_array();
  for (const std::string& key : person.keys) out.value(key);
  out.end_array().field("away", person.away).field("ready", person.ready);
  out.field("stand_in", bot_word(person.stand_in));
  out.field("stand_in_until_back", person.stand_in_until_back);
  if (const auto& claim = person.claim) {
    out.key("claim").begin_object().field("id", claim->id).field("name", claim->name);
    out.field("key", claim->key).end_object();
  }
  out.end_object();
}

Claim load_claim(const Field& field) {
  const Fields claim = members_of(field, {"id", "name", "key"});
  return {read_counter(claim.need("id")), claim.need("name").text(), claim.need("key").text()};
}

Person load_person(const Field& field) {
  const Fields saved = members_of(
      field, {"name", "keys", "away", "ready", "stand_in", "stand_in_until_back", "claim"});
  Person person{.name = saved.need("name").text(),
                .away = saved.need("away").boolean(),
                .ready = saved.need("ready").boolean(),
                .stand_in = if_given(saved.find("stand_in"), load_bot),
                .claim = if_given(saved.find("claim"), load_claim)};
  person.stand_in_until_back =
      load_flag(saved.find("stand_in_until_back"), person.away && person.stand_in);
  for (const Field& key : saved.need("keys").items()) person.keys.push_back(key.text());
  return person;
}

void store_seating(JsonWriter& out, const Seating& seating) {
  out.begin_object().field("host", seating.host).field("absent_host", seating.absent_host);
  out.key("chairs").begin_array();
  for (const Chair& chair : seating.chairs) {
    out.begin_object().field("bot", bot_word(chair.bot));
    if (chair.person) store_person(out.key("person"), *chair.person);
    out.end_object();
  }
  out.end_array().end_object();
}

Seating load_seating(const Field& field) {
  const Fields saved = members_of(field, {"host", "absent_host", "chairs"});
  Seating seating{.host = if_given(saved.find("host"), read_seat_number),
                  .absent_host = if_given(saved.find("absent_host"), read_seat_number)};
  const std::vector<Field> chairs = read_three(saved.need("chairs"));
  for (const Seat seat : kSeats) {
    const Fields chair = members_of(chairs[index(seat)], {"bot", "person"});
    seating.chairs[seat] = {if_given(chair.find("bot"), load_bot),
                            if_given(chair.find("person"), load_person)};
  }
  return seating;
}

void store_options(JsonWriter& out, const RoomOptions& options) {
  out.begin_object().field("first", options.first).field("bananas", options.bananas);
  out.field("group_deleted", options.group_deleted);
  if (const auto& group = options.group) {
    out.key("group").begin_object().field("id", group->id);
    out.field("mode", mode_word(group->mode));
    write_challenge_link(out.key("challenge"), *group);
    out.end_object();
  }
  out.end_object();
}

GroupLink load_group_link(const Field& field) {
  const Fields group = members_of(field, {"id", "mode", "challenge"});
  if (const Field* challenge = group.find("challenge")) {
    return read_challenge_link(group.need("id").text(), *challenge);
  }
  return {group.need("id").text(), group.need("mode").word<Mode>()};
}

RoomOptions load_options(const Field& field) {
  const Fields saved = members_of(field, {"first", "bananas", "group", "group_deleted"});
  return {if_given(saved.find("first"), read_seat_number),
          saved.need("bananas").integer(0, kMaxBananas),
          if_given(saved.find("group"), load_group_link), load_flag(saved.find("group_deleted"))};
}

void store_terms(JsonWriter& out, const GameTerms& terms) {
  out.begin_object().field("id", terms.id).field("number", terms.number);
  out.field("banana_price", terms.banana_price).field("practice_from", terms.practice_from);
  if (terms.slot) out.key("slot").raw(write_json(slot_to_json(*terms.slot)));
  out.end_object();
}

GameTerms load_terms(const Field& field) {
  const Fields saved = members_of(field, {"id", "number", "banana_price", "slot", "practice_from"});
  return {saved.need("id").text(), if_given(saved.find("number"), read_counter),
          saved.need("banana_price").number(),
          if_given(saved.find("slot"),
                   [](const Field& slot) { return checked(slot, slot_from_json(slot.json())); }),
          if_given(saved.find("practice_from"), read_counter)};
}

void store_choice(JsonWriter& out, const ScenarioChoice& choice) {
  out.begin_object().field("number", choice.number);
  if (choice.scenario) write_scenario(out.key("scenario"), *choice.scenario);
  out.end_object();
}

ScenarioChoice load_choice(const Field& field) {
  const Fields saved = members_of(field, {"number", "scenario"});
  const Field* scenario = saved.find("scenario");
  return {if_given(saved.find("number"), read_counter),
          scenario != nullptr ? std::make_shared<const Scenario>(read_scenario_field(*scenario))
                              : nullptr};
}

Reaction load_reaction(const Field& field) {
  const Fields saved = members_of(field, {"id", "seat", "reaction"});
  return {read_counter(saved.need("id")), read_seat_number(saved.need("seat")),
          saved.need("reaction").text()};
}

Room::Counters load_counters(const Field& field) {
  const Fields saved =
      members_of(field, {"turn", "games", "stopped", "abandoned", "left", "helped"});
  Room::Counters counters{read_counter(saved.need("turn")), read_counter(saved.need("games")),
                          saved.need("stopped").boolean(), load_flag(saved.find("abandoned"))};
  counters.helped = load_flag(saved.find("helped"), true);
  if (saved.find("left") == nullptr) return counters;
  for (const Field& item : saved.need("left").items()) {
    const Fields leaver = members_of(item, {"seat", "name", "events"});
    counters.leavers[read_seat_number(leaver.need("seat"))] =
        Leaver{leaver.need("name").text(), read_counter(leaver.need("events"))};
  }
  return counters;
}

HostedRoom load_room(const Field& field) {
  const Field format = members_of(field, {"format"}).need("format");
  if (read_counter(format) > kRoomFormat) check_format(field);
  const Fields saved = members_of(field, {"code", "version", "seating", "options", "terms",
                                          "chosen", "reactions", "record", "deal_seed"});
  const Field& record = saved.need("record");
  const auto room =
      Room::resume(load_seating(saved.need("seating")),
                   checked(record, record_from_json(record.json())), load_counters(field));
  HostedRoom hosted{.code = saved.need("code").text(),
                    .version = read_counter(saved.need("version")),
                    .room = checked(record, room),
                    .options = load_options(saved.need("options")),
                    .terms = load_terms(saved.need("terms")),
                    .chosen = if_given(saved.find("chosen"), load_choice)};
  hosted.room.deal_seed = if_given(saved.find("deal_seed"), read_counter);
  for (const Field& reaction : saved.need("reactions").items()) {
    hosted.reactions.push_back(load_reaction(reaction));
  }
  return hosted;
}

}  // namespace

std::string room_document(const HostedRoom& hosted) {
  const Room::Counters& counters = hosted.room.counters();
  JsonWriter out;
  out.begin_object().field("format", kRoomFormat).field("code", hosted.code);
  out.field("version", hosted.version).field("turn", counters.turn);
  out.field("games", counters.games).field("stopped", counters.stopped);
  write_leavers(out.field("abandoned", counters.abandoned).key("left"), hosted.room);
  out.field("helped", counters.helped);
  store_seating(out.key("seating"), hosted.room.seating);
  store_options(out.key("options"), hosted.options);
  store_terms(out.key("terms"), hosted.terms);
  if (hosted.room.deal_seed) out.field("deal_seed", *hosted.room.deal_seed);
  if (hosted.chosen) store_choice(out.key("chosen"), *hosted.chosen);
  write_reactions(out.key("reactions"), hosted.reactions);
  write_record(out.key("record"), hosted.room.record());
  return out.end_object().take();
}

Result<HostedRoom> read_room_document(std::string_view text) {
  return parse_json(text)
      .and_then([](const Json& json) {
        return attempt([&] { return load_room({json, "the room"}); });
      })
      // The reader's own message might quote a hand.
      .map_error([](const Error& cause) -> Error {
        if (cause.code == "unknown_format") {
          return error_of("save_newer.room");
        }
        return error_of("save_damaged.room", {{"cause", cause.code}});
      });
}

std::string game_document(const HostedRoom& hosted, std::chrono::milliseconds time) {
  const Room& room = hosted.room;
  JsonWriter out;
  out.begin_object().field("format", kGameFormat).field("id", hosted.terms.id);
  write_record(out.key("record"), room.record());
  out.key("names").begin_array();
  for (const Seat seat : kSeats) out.value(room.player_name(seat));
  write_leavers(out.end_array().key("left"), room);
  out.field("number", hosted.terms.number).field("result", keyword(room.outcome()));
  out.field("stopped", room.counters().stopped);
  out.field("practice", hosted.terms.practice_from.has_value());
  out.field("finished_at", std::chrono::duration_cast<std::chrono::seconds>(time).count());
  return out.end_object().take();
}

}  // namespace sambiki
