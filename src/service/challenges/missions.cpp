#include "service/challenges/missions.hpp"

#include <algorithm>
#include <cmath>
#include <functional>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "campaign/challenge_games.hpp"
#include "core/try.hpp"
#include "lab/missions/inventor.hpp"
#include "present/briefing.hpp"
#include "service/rooms/fields.hpp"

namespace sambiki {
namespace {

int whole_percent(double percent) {
  return static_cast<int>(std::lround(std::clamp(percent, 0.0, 100.0)));
}

/// It need not be secret, but must differ from that of the mission which it replaces.
std::uint64_t mission_seed(const GroupCall& call, Challenge kind) {
  const auto& replaced = call.group.challenges.run(kind).next;
  const std::string old = replaced ? rules_digest(replaced->scenario) : "";
  const std::string digest =
      short_digest(fmt::format("{} {} {} {}", call.group.id, call.group.games, call.time, old));
  return std::stoull(digest, nullptr, 16);
}

Result<Response> mission_after(const GroupCall& call, Challenge kind, const MissionRun& changed) {
  GroupStore& store = call.groups.store();
  const MissionRun& before = call.group.challenges.run(kind);
  if (changed != before) {
    SAMBIKI_TRY(store.update(call.group.id, [&](Group& group) {
      // A game that has ended meanwhile has the last word.
      if (group.challenges.run(kind) == before) group.challenges.run(kind) = changed;
      return Result<void>();
    }));
  }
  const auto group = with_mission(store, call.group.id, kind, mission_seed(call, kind));
  SAMBIKI_TRY(group);
  const MissionRun& run = group->challenges.run(kind);
  if (!run.next) return fail("mission_due");

  JsonWriter out(call.request.language());
  out.begin_object().field("won", run.won).field("best", run.best).field("bananas", run.bananas);
  out.field("asked", whole_percent(100 * rate_due(group->challenges, kind)));
  out.field("percent", run.next->percent).field("measured_with", run.next->bananas);
  out.field("caveat", run.next->caveat.empty() ? std::nullopt : std::optional(run.next->caveat));
  write_briefing(out.key("briefing"), run.next->scenario);
  return Response{.body = out.end_object().take()};
}

/// `change(const Field& body, MissionRun&)` may throw `Misread`.
Result<Response> mission_asked(const GroupCall& call, Challenge kind,
                               const std::function<void(const Field&, MissionRun&)>& change) {
  const auto body = json_body(call.request);
  SAMBIKI_TRY(body);
  return read_request(*body, [&](const Field& field) {
    MissionRun run = call.group.challenges.run(kind);
    change(field, run);
    return mission_after(call, kind, run);
  });
}

bool is_set(const Field* flag) { return flag != nullptr && flag->boolean(); }

}  // namespace

Result<Group> with_mission(GroupStore& store, const std::string& id, Challenge kind,
                           std::uint64_t seed) {
  auto before = store.group(id);
  if (!before || before->challenges.run(kind).next) return before;
  const double rate = rate_due(before->challenges, kind);
  const int bananas = before->challenges.run(kind).bananas;
  const Mission mission = invent({.win_rate = rate, .seed = seed, .bananas = bananas});
  return store.update(id, [&](Group& group) {
    MissionRun& run = group.challenges.run(kind);
    if (!run.next && rate_due(group.challenges, kind) == rate) {
      run.next = {mission.scenario, whole_percent(100 * mission.win_rate), bananas, mission.caveat};
    }
    return Result<void>();
  });
}

Result<Response> climb_tower(const GroupCall& call) {
  return mission_asked(call, Challenge::tower, [](const Field& body, MissionRun& run) {
    if (is_set(members_of(body, {"start_over"}).find("start_over"))) run = {.best = run.best};
  });
}

Result<Response> pick_mission(const GroupCall& call) {
  return mission_asked(call, Challenge::mission, [](const Field& body, MissionRun& run) {
    const Fields fields = members_of(body, {"percent", "another"});
    const Field* percent = fields.find("percent");
    const int asked = percent != nullptr ? whole_percent(percent->number()) : run.asked;
    if (is_set(fields.find("another")) || asked != run.asked) run.next.reset();
    run.asked = asked;
  });
}

}  // namespace sambiki
