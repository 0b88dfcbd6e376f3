#include "service/rooms/room_state.hpp"

#include <nlohmann/json.hpp>

#include "notation/record.hpp"
#include "present/briefing.hpp"
#include "present/table.hpp"
#include "room/frames.hpp"
#include "service/challenges/challenge_rooms.hpp"
#include "service/groups/groups.hpp"
#include "service/rooms/fields.hpp"
#include "service/rooms/game_plan.hpp"

namespace sambiki {
namespace {

std::string_view room_phase_word(RoomPhase phase) {
  if (phase == RoomPhase::lobby) return "lobby";
  return phase == RoomPhase::playing ? "playing" : "over";
}

std::string next_text(const GamePlan& plan, Language language) {
  JsonWriter out(language);
  out.begin_object().field("number", plan.terms.number).field("bananas", plan.start.setup.bananas);
  out.field("new_run", plan.terms.slot && plan.terms.slot->new_run);
  write_briefing(out.key("briefing"), *plan.start.setup.scenario);
  return out.end_object().take();
}

/// In the campaign that the room's number counts in: its group's, or else the server's.
std::string chapter_text(const ServiceParts& parts, const HostedRoom& hosted, Language language) {
  if (!hosted.terms.number || hosted.options.group_deleted) return "null";
  JsonWriter out(language);
  if (const auto& link = hosted.options.group) {
    const Groups groups(parts.groups, parts.campaign);
    const auto played = parts.groups.group(link->id).and_then(
        [&](const Group& group) { return groups.campaign(group); });
    if (!played) return "null";
    write_chapter_of(out, *played, *hosted.terms.number);
  } else {
    write_chapter_of(out, parts.campaign, *hosted.terms.number);
  }
  return out.take();
}

void write_names(JsonWriter& out, const Seating& seating) {
  out.begin_array();
  for (const Chair& chair : seating.chairs) {
    out.value(chair.free() ? std::nullopt : std::optional(chair.name()));
  }
  out.end_array();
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

void write_company(JsonWriter& out, const HostedRoom& hosted, Viewer viewer) {
  const Room& room = hosted.room;
  out.field("code", hosted.code).field("version", hosted.version);
  out.field("turn", room.turn()).field("game", room.counters().games);
  out.field("phase", room_phase_word(room.phase())).field("result", keyword(room.outcome()));
  out.field("stopped", room.counters().stopped).field("seat", viewer);
  out.field("host", room.seating.host);
  write_names(out.key("names"), room.seating);
  write_leavers(out.field("abandoned", room.counters().abandoned).key("left"), room);
  out.key("seats").begin_array();
  for (const Chair& chair : room.seating.chairs) write_chair(out, chair);
  out.end_array();
  write_reactions(out.key("reactions"), hosted.reactions);
  out.field("number", hosted.terms.number)
      .field("practice", hosted.terms.practice_from.has_value());
}

void write_game(JsonWriter& out, const HostedRoom& hosted, Viewer viewer,
                std::optional<int> since) {
  const Room& room = hosted.room;
  if (room.phase() == RoomPhase::lobby) {
    out.field("view", nullptr)
        .field("table", nullptr)
        .key("legal")
        .raw("[]")
        .key("frames")
        .raw("[]");
    return;
  }
  const SeatView view = room.view(viewer);
  write_view(out.key("view"), room.seen(viewer));
  write_table(out.key("table"), view);
  out.key("frames").begin_array();
  for (const Frame& frame : frames_of(room.record(), viewer, since)) {
    write_table(out.begin_object().field("events", frame.events).key("table"), frame.view);
    out.end_object();
  }
  write_moves(out.end_array().key("legal"),
              room.phase() == RoomPhase::playing ? view.legal() : MoveSet{});
  if (room.phase() == RoomPhase::over) {
    write_record(out.field("game_id", hosted.terms.id).key("record"), room.record());
  }
}

}  // namespace

RoomStates::RoomStates(const ServiceParts& parts, const HostedRoom& hosted, Language language)
    : parts_(parts), language_(language) {
  write_briefing_of(hosted);
  write_prospects(hosted);
}

void RoomStates::note_change(const HostedRoom& before, const HostedRoom& after) {
  const bool same_phase = before.room.phase() == after.room.phase();
  for (ForViewer& kept : viewers_) {
    kept.current = false;
    if (!same_phase || before.room.turn() != after.room.turn()) kept = {};
  }
  if (before.room.setup().scenario != after.room.setup().scenario) write_briefing_of(after);
  // Between games, a group may also have played elsewhere.
  const bool may_differ = before.options.group || after.chosen;
  const bool lost_group = before.options.group && !after.options.group;
  if (!same_phase || lost_group || (after.room.phase() != RoomPhase::playing && may_differ)) {
    write_prospects(after);
  }
}

void RoomStates::write_briefing_of(const HostedRoom& hosted) {
  JsonWriter out(language_);
  write_briefing(out, *hosted.room.setup().scenario);
  briefing_ = out.take();
  chapter_ = chapter_text(parts_, hosted, language_);
}

void RoomStates::write_prospects(const HostedRoom& hosted) {
  group_ = next_ = "null";
  challenge_ = challenge_text(parts_, hosted, language_);
  if (const auto& group = hosted.options.group; group && !group->challenge) {
    JsonWriter out(language_);
    const Groups groups(parts_.groups, parts_.campaign);
    if (groups.write_summary(out, group->id, group->mode)) group_ = out.take();
  }
  group_deleted_ = hosted.options.group_deleted;
  if (hosted.room.phase() != RoomPhase::over) return;
  HostedRoom onwards = hosted;
  drop_deleted_group(parts_, onwards);
  group_deleted_ = onwards.options.group_deleted;
  if (const auto plan = foresee_next(parts_, onwards)) next_ = next_text(*plan, language_);
}

void RoomStates::begin_state(JsonWriter& out, const HostedRoom& hosted, Viewer viewer) const {
  write_company(out.begin_object(), hosted, viewer);
  out.key("briefing").raw(briefing_).key("group").raw(group_).key("next").raw(next_);
  out.key("chapter").raw(chapter_).field("group_deleted", group_deleted_);
  out.key("challenge").raw(challenge_);
}

std::string RoomStates::state_since(const HostedRoom& hosted, Viewer viewer, int events) const {
  JsonWriter out(language_);
  begin_state(out, hosted, viewer);
  write_game(out, hosted, viewer, events);
  return out.end_object().take();
}

std::shared_ptr<const std::string> RoomStates::state(const HostedRoom& hosted, Viewer viewer) {
  ForViewer& kept = viewers_.at(viewer ? index(*viewer) : kSeatCount);
  if (kept.current) return kept.state;

  JsonWriter out(language_);
  begin_state(out, hosted, viewer);
  if (kept.state) {
    out.raw(std::string_view(*kept.state).substr(kept.state->size() - kept.game_bytes));
  } else {
    const std::size_t start = out.text().size() + std::string_view(",").size();
    write_game(out, hosted, viewer, std::nullopt);
    kept.game_bytes = out.end_object().text().size() - start;
  }
  kept.state = std::make_shared<const std::string>(out.take());
  kept.current = true;
  return kept.state;
}

std::string glance_at(const ServiceParts& parts, const HostedRoom& hosted, Language language) {
  const Room& room = hosted.room;
  const auto& group = hosted.options.group;
  JsonWriter out(language);
  out.begin_object().field("code", hosted.code).field("phase", room_phase_word(room.phase()));
  out.field("number", hosted.terms.number).field("name", room.setup().scenario->name);
  out.key("people").begin_array();
  for (const Chair& chair : room.seating.chairs) {
    if (chair.person) out.value(chair.person->name);
  }
  const bool in_campaign = group && !group->challenge;
  out.end_array().field("mode", in_campaign ? std::optional(mode_word(group->mode)) : std::nullopt);
  write_challenge_link(out.key("challenge"), group.value_or(GroupLink{}));
  out.field("outdated", room.phase() == RoomPhase::playing && outdated(parts, hosted));
  return out.end_object().take();
}

void write_leavers(JsonWriter& out, const Room& room) {
  out.begin_array();
  for (const Seat seat : kSeats) {
    if (const auto& leaver = room.counters().leavers[seat]) {
      out.begin_object().field("seat", seat).field("name", leaver->name);
      out.field("events", leaver->events).end_object();
    }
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
