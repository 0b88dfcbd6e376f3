#include "service/rooms/room_state.hpp"

#include <nlohmann/json.hpp>

#include "notation/record.hpp"
#include "present/briefing.hpp"
#include "present/table.hpp"
#include "service/groups.hpp"
#include "service/rooms/fields.hpp"
#include "service/rooms/game_plan.hpp"

namespace sambiki {
namespace {

std::string_view room_phase_word(RoomPhase phase) {
  if (phase == RoomPhase::lobby) return "lobby";
  return phase == RoomPhase::playing ? "playing" : "over";
}

std::string next_text(const GamePlan& plan) {
  JsonWriter out;
  out.begin_object().field("number", plan.terms.number).field("bananas", plan.start.setup.bananas);
  out.field("new_run", plan.terms.slot && plan.terms.slot->new_run);
  write_briefing(out.key("briefing"), *plan.start.setup.scenario);
  return out.end_object().take();
}

void write_chair(JsonWriter& out, const Chair& chair) {
  const auto& person = chair.person;
  out.begin_object().field("player", bot_word(chair.bot).value_or(kHuman));
  out.field("taken", !chair.free()).field("away", person && person->away);
  out.field("stand_in", bot_word(person ? person->stand_in : std::nullopt));
  out.field("ready", person && person->ready).key("claim");
  if (person && person->claim) {
    out.begin_object().field("id", person->claim->id).field("name", person->claim->name);
    out.end_object();
  } else {
    out.value(nullptr);
  }
  out.end_object();
}

void write_game(JsonWriter& out, const Room& room, Viewer viewer) {
  if (room.phase() == RoomPhase::lobby) {
    out.field("view", nullptr).field("table", nullptr).key("legal").raw("[]");
    return;
  }
  const SeatView view = room.view(viewer);
  write_view(out.key("view"), room.seen(viewer));
  write_table(out.key("table"), view);
  write_moves(out.key("legal"), room.phase() == RoomPhase::playing ? view.legal() : MoveSet{});
}

}  // namespace

Backdrop make_backdrop(const ServiceParts& parts, const HostedRoom& hosted) {
  JsonWriter briefing;
  write_briefing(briefing, *hosted.room.setup().scenario);
  Backdrop backdrop{.briefing = briefing.take()};
  if (const auto& group = hosted.options.group) {
    if (const auto summary = Groups(parts.groups, parts.campaign).summary(group->id, group->mode)) {
      backdrop.group = write_json(*summary);
    }
  }
  if (hosted.room.phase() == RoomPhase::over) {
    if (const auto plan = plan_next(parts, hosted)) backdrop.next = next_text(*plan);
  }
  return backdrop;
}

std::string room_state(const HostedRoom& hosted, const Backdrop& backdrop, Viewer viewer) {
  const Room& room = hosted.room;
  JsonWriter out;
  out.begin_object().field("code", hosted.code).field("version", hosted.version);
  out.field("turn", room.turn()).field("game", room.counters().games);
  out.field("phase", room_phase_word(room.phase())).field("result", keyword(room.outcome()));
  out.field("stopped", room.counters().stopped).field("seat", viewer);
  out.field("host", room.seating.host);
  write_names(out.key("names"), room.seating);
  out.key("seats").begin_array();
  for (const Chair& chair : room.seating.chairs) write_chair(out, chair);
  out.end_array();
  write_reactions(out.key("reactions"), hosted.reactions);
  out.field("number", hosted.terms.number)
      .field("practice", hosted.terms.practice_from.has_value());
  out.key("briefing").raw(backdrop.briefing).key("group").raw(backdrop.group);
  out.key("next").raw(backdrop.next);
  write_game(out, room, viewer);
  if (room.phase() == RoomPhase::over) {
    write_record(out.field("game_id", hosted.terms.id).key("record"), room.record());
  }
  return out.end_object().take();
}

void write_names(JsonWriter& out, const Seating& seating) {
  out.begin_array();
  for (const Chair& chair : seating.chairs) {
    out.value(chair.free() ? std::nullopt : std::optional(chair.name()));
  }
  out.end_array();
}

void write_reactions(JsonWriter& out, const std::vector<Reaction>& reactions) {
  out.begin_array();
  for (const Reaction& reaction : reactions) {
    out.begin_object().field("id", reaction.id).field("seat", reaction.seat);
    out.field("reaction", reaction.word).end_object();
  }
  out.end_array();
}

}  // namespace sambiki
