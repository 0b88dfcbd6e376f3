#include "service/challenges/challenge_rooms.hpp"

#include <utility>

#include "campaign/challenge_games.hpp"
#include "campaign/group_json.hpp"
#include "campaign/group_store.hpp"
#include "core/try.hpp"
#include "notation/spelling.hpp"
#include "room/daily_plan.hpp"
#include "service/rooms/fields.hpp"
#include "service/rooms/room_document.hpp"
#include "service/rooms/room_store.hpp"

namespace sambiki {
namespace {

/// Nothing if that room has been deleted since, or an imported group names one that is not here.
Result<std::optional<Record>> first_try_in(RoomStore& rooms, const std::string& code, Date date) {
  const auto text = rooms.room(code);
  SAMBIKI_TRY(text);
  const auto hosted = read_room_document(text->value_or(""));
  const bool goes_on = hosted && hosted->options.challenge() == Challenge::daily &&
                       hosted->options.group->date == date && hosted->terms.slot &&
                       hosted->room.phase() == RoomPhase::playing;
  return goes_on ? std::optional(hosted->room.record()) : std::nullopt;
}

Result<GamePlan> plan_daily(RoomStore& rooms, const Challenges& challenges, Date date) {
  GamePlan plan = daily_plan(date);
  if (challenges.calendar.on(date)) {
    plan.terms = {.practice_from = 0};
  } else if (const auto begun = challenges.begun.find(date); begun != challenges.begun.end()) {
    const auto so_far = first_try_in(rooms, begun->second, date);
    SAMBIKI_TRY(so_far);
    plan.start = so_far->value_or(plan.start);
  }
  return plan;
}

}  // namespace

GroupLink read_challenge_link(const std::string& group, const Field& field) {
  const Fields fields = members_of(field, {"kind", "date"});
  GroupLink link{.id = group, .challenge = fields.need("kind").word<Challenge>()};
  if (link.challenge == Challenge::daily) {
    const Field& date = fields.need("date");
    link.date = checked(date, read_date(date.text()));
  }
  return link;
}

void write_challenge_link(JsonWriter& out, const GroupLink& link) {
  if (!link.challenge) {
    out.value(nullptr);
    return;
  }
  out.begin_object().field("kind", keyword(*link.challenge));
  if (link.challenge == Challenge::daily) out.field("date", link.date.text());
  out.end_object();
}

Result<GamePlan> plan_challenge(const ServiceParts& parts, const RoomOptions& options) {
  const GroupLink& link = *options.group;
  const auto group = parts.groups.group(link.id);
  SAMBIKI_TRY(group);
  auto plan = link.challenge == Challenge::daily
                  ? plan_daily(parts.rooms, group->challenges, link.date)
                  : mission_game(*group, *link.challenge).map([&](const NextGame& next) {
                      return plan_for_group(next, options.first);
                    });
  if (plan) plan->terms.number.reset();
  return plan;
}

bool challenge_moved_on(const ServiceParts& parts, const HostedRoom& hosted) {
  const GroupLink& link = *hosted.options.group;
  const auto group = parts.groups.group(link.id);
  if (!group) return true;
  if (link.challenge == Challenge::daily) {
    const auto begun = group->challenges.begun.find(link.date);
    if (begun != group->challenges.begun.end()) return begun->second != hosted.code;
    return group->challenges.calendar.on(link.date).has_value();
  }
  const auto due = mission_game(*group, *link.challenge);
  // A lobby that has filled cannot wait for the inventor, and plays the mission that it has.
  if (!due) return hosted.room.phase() != RoomPhase::lobby;
  const GameSlot& slot = *hosted.terms.slot;
  return due->slot.scenario != slot.scenario || due->slot.number != slot.number ||
         due->slot.bananas != slot.bananas;
}

std::string challenge_text(const ServiceParts& parts, const HostedRoom& hosted, Language language) {
  if (!hosted.options.challenge()) return "null";
  const GroupLink& link = *hosted.options.group;
  const auto group = parts.groups.group(link.id);
  if (!group) return "null";
  JsonWriter out(language);
  out.begin_object().field("kind", keyword(*link.challenge));
  out.field("group", group->id).field("name", group->name);
  if (link.challenge == Challenge::daily) {
    const Calendar& calendar = group->challenges.calendar;
    out.field("date", link.date.text()).field("streak", calendar.streak(link.date));
    write_day_result(out.key("result"), calendar.on(link.date));
  } else {
    const MissionRun& run = group->challenges.run(*link.challenge);
    out.field("won", run.won).field("best", run.best).field("bananas", run.bananas);
    if (run.next && !run.next->caveat.empty()) out.field("caveat", run.next->caveat);
  }
  return out.end_object().take();
}

void write_day_result(JsonWriter& out, const std::optional<DayResult>& result) {
  if (!result) {
    out.value(nullptr);
    return;
  }
  out.begin_object().field("ending", keyword(result->ending)).field("spent", result->spent);
  out.field("rounds", result->ending == DayEnding::won ? kRounds : result->rounds).end_object();
}

}  // namespace sambiki
