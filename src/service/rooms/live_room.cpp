#include "service/rooms/live_room.hpp"

#include <utility>

#include "campaign/challenge_games.hpp"
#include "campaign/group_store.hpp"
#include "rules/forced.hpp"
#include "service/challenges/missions.hpp"
#include "service/groups/groups.hpp"
#include "service/jobs/jobs.hpp"
#include "service/rooms/room_document.hpp"

namespace sambiki {
namespace {

/// A game must be able to go on after its group was deleted.
Result<void> unless_group_is_gone(const Result<Group>& changed) {
  if (changed || changed.error().code == "no_such_group") return {};
  return fail(changed.error());
}

/// A change that ends a game is saved with its lasting link and its count, or not at all.
RoomWrite write_for(const ServiceParts& parts, const HostedRoom& before, const HostedRoom& after) {
  RoomWrite write{.room = {after.code, room_document(after)}, .time = parts.platform.now()};
  const bool begins = before.room.counters().games != after.room.counters().games;
  if (begins && after.options.challenge() == Challenge::daily) {
    write.count = [&parts, link = *after.options.group, code = after.code] {
      return unless_group_is_gone(parts.groups.update(link.id, [&](Group& group) {
        note_daily_begun(group, link.date, code);
        return Result<void>();
      }));
    };
  }
  if (before.room.phase() == RoomPhase::over || after.room.phase() != RoomPhase::over) return write;

  write.game = Document{after.terms.id, game_document(after, write.time)};
  if (after.options.group) write.group = after.options.group->id;
  const auto seconds = std::chrono::duration_cast<std::chrono::seconds>(write.time).count();
  if (const auto game = game_to_count(after.room, after.terms, seconds);
      game && after.options.group) {
    write.count = [&parts, id = after.options.group->id, game = *game] {
      return unless_group_is_gone(parts.groups.count(id, game, &parts.campaign));
    };
  }
  return write;
}

}  // namespace

LiveRoom::LiveRoom(RoomServices& services, HostedRoom hosted)
    : services_(services),
      platform_(services.parts.platform),
      hosted_(std::move(hosted)),
      audience_(services.parts.limits, hosted_.room.seating, platform_.steady_now()),
      last_visit_(platform_.steady_now()) {
  prompt_bot();
  prompt_inventor();
}

RoomStates& LiveRoom::states(Language language) {
  return states_.try_emplace(language.tag, services_.parts, hosted_, language).first->second;
}

std::shared_ptr<const std::string> LiveRoom::state(Viewer viewer, Language language) {
  return states(language).state(hosted_, viewer);
}

void LiveRoom::await_campaign() {
  const Groups groups(services_.parts.groups, services_.parts.campaign);
  const auto& group = hosted_.options.group;
  if (!group || !groups.has_files_to_parse(group->id)) return;
  awaits_campaign_ = true;
  run_job(
      platform_, Queue::groups, [groups, id = group->id] { return groups.parse_files(id); },
      [this](const Result<void>&) {
        awaits_campaign_ = false;
        publish();
        run_changes();
      });
}

void LiveRoom::change(Edit edit, Done done) {
  if (changes_.size() >= services_.parts.limits.waiting_changes_per_room) {
    return done(fail("busy.room"));
  }
  changes_.push_back({std::move(edit), std::move(done)});
  if (changes_.size() == 1 && !awaits_campaign_) run_changes();
}

void LiveRoom::run_changes() {
  while (!changes_.empty()) {
    const auto changed = std::make_shared<HostedRoom>(hosted_);
    ++changed->version;
    if (const Result<void> edited = changes_.front().edit(*changed); !edited) {
      finish_change(edited);
      continue;
    }
    services_.committer.save(write_for(services_.parts, hosted_, *changed),
                             [this, changed](const Result<void>& saved) {
                               if (saved) install(std::move(*changed));
                               finish_change(saved);
                               run_changes();
                               // After a failure the next tick prompts, lest a full disk make a bot
                               // spin.
                               if (!saved) return;
                               prompt_bot();
                               prompt_inventor();
                             });
    return;
  }
}

void LiveRoom::finish_change(const Result<void>& outcome) {
  changes_.front().done(outcome);
  changes_.pop_front();
}

void LiveRoom::install(HostedRoom changed) {
  for (auto& kept : states_) kept.second.note_change(hosted_, changed);
  hosted_ = std::move(changed);
  publish();
}

void LiveRoom::publish() {
  audience_.publish(hosted_.room.seating,
                    [this](Viewer viewer, Language language) { return state(viewer, language); });
}

Result<Watch> LiveRoom::watch(const Watcher& watcher, Viewer viewer, std::string key) {
  auto watch = audience_.add(watcher, viewer, std::move(key), platform_.steady_now());
  if (watch && !awaits_campaign_) watcher.send(state(viewer, watcher.language));
  return watch;
}

void LiveRoom::visit(Viewer viewer) {
  last_visit_ = platform_.steady_now();
  if (!viewer) return;
  audience_.heard_from(*viewer, last_visit_);
  const auto& person = hosted_.room.seating.chairs[*viewer].person;
  if (person && person->away) note_presence();
}

bool LiveRoom::may_react(Seat seat) {
  return reactions_.take(std::to_string(index(seat)), platform_.steady_now());
}

void LiveRoom::note_hint() {
  change(
      [](HostedRoom& hosted) {
        hosted.room.note_hint();
        return Result<void>();
      },
      [](const Result<void>&) {});
}

void LiveRoom::tick() {
  const auto now = platform_.steady_now();
  audience_.tick(now);
  if (!audience_.empty()) last_visit_ = now;
  if (audience_.with_presence(hosted_.room.seating, now) != hosted_.room.seating) note_presence();
  prompt_bot();
  prompt_inventor();
}

void LiveRoom::note_presence() {
  if (std::exchange(noting_presence_, true)) return;
  change(
      [this](HostedRoom& hosted) -> Result<void> {
        hosted.room.seating = audience_.with_presence(hosted.room.seating, platform_.steady_now());
        return {};
      },
      [this](const Result<void>&) { noting_presence_ = false; });
}

std::optional<std::chrono::milliseconds> LiveRoom::idle_since() const {
  if (awaits_campaign_ || bot_thinking_ || inventing_ || !changes_.empty() || !audience_.empty())
    return std::nullopt;
  return last_visit_;
}

void LiveRoom::prompt_bot() {
  const Room& room = hosted_.room;
  const auto kind = room.bot_to_move();
  if (!kind || std::exchange(bot_thinking_, true)) return;
  // The bot's generator is its own: it shares nothing with the one that will deal or roll.
  services_.thinkers.choose({*kind, room.setup(), hosted_.terms.banana_price},
                            room.seating.driven_by(*kind), room.view(room.to_move()),
                            fresh_rng(platform_),
                            [this, kind = *kind, turn = room.turn()](const Move& move) {
                              play_for_bot(turn, kind, move);
                            });
}

void LiveRoom::prompt_inventor() {
  const auto kind = hosted_.options.challenge();
  const int game = hosted_.room.counters().games;
  if (!kind || kind == Challenge::daily || hosted_.room.phase() != RoomPhase::over ||
      invented_after_ == game || std::exchange(inventing_, true)) {
    return;
  }
  run_job(
      platform_, Queue::reviews,
      [&store = services_.parts.groups, id = hosted_.options.group->id, kind = *kind,
       seed = random_seed(platform_)] {
        return unless_group_is_gone(with_mission(store, id, kind, seed));
      },
      [this, game](const Result<void>& invented) {
        inventing_ = false;
        if (!invented) return;
        invented_after_ = game;
        // Nothing of the room has changed but what follows it, which its people must hear.
        change([](HostedRoom&) { return Result<void>(); }, [](const Result<void>&) {});
      });
}

void LiveRoom::play_for_bot(int turn, BotKind kind, const Move& move) {
  change(
      [this, turn, kind, move](HostedRoom& hosted) -> Result<void> {
        if (hosted.room.bot_to_move() != kind) return fail("stale_turn.seat");
        Rng rng = fresh_rng(platform_);
        return hosted.room.move(turn, thrifty(hosted.room.view(move.seat), move), rng);
      },
      [this](const Result<void>& outcome) {
        bot_thinking_ = false;
        if (!outcome && outcome.error().code == "stale_turn") prompt_bot();
      });
}

}  // namespace sambiki
