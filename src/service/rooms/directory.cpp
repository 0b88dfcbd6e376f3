#include "service/rooms/directory.hpp"

#include <algorithm>
#include <iterator>
#include <utility>

#include "core/try.hpp"
#include "service/groups/groups.hpp"
#include "service/rooms/game_plan.hpp"
#include "service/rooms/room_document.hpp"

namespace sambiki {
namespace {

/// No vowels, so that no code is a word; and no digits to mistake for letters.
constexpr std::string_view kCodeLetters = "BCDFGHJKLMNPQRSTVWXZ";
constexpr std::size_t kCodeLength = 6;
constexpr std::size_t kClientsRemembered = 32;
constexpr std::chrono::hours kPurgeInterval{1};

std::string tidy_code(std::string_view typed) {
  std::string code;
  for (std::size_t at = 0; at < typed.size(); ++at) {
    const char letter = typed[at];
    if (typed.substr(at, 3) == "%20") {
      at += 2;
    } else if (letter != '-' && letter != ' ') {
      code += letter >= 'a' && letter <= 'z' ? static_cast<char>(letter - 'a' + 'A') : letter;
    }
  }
  return code;
}

}  // namespace

RoomDirectory::RoomDirectory(const ServiceParts& parts, Thinkers& thinkers)
    : services_{parts, thinkers},
      new_rooms_(parts.limits.new_rooms),
      wrong_codes_(parts.limits.wrong_codes),
      awaiting_(parts.platform, parts.limits.group_requests),
      next_purge_(parts.platform.steady_now()) {}

Result<void> RoomDirectory::make_space() {
  if (rooms_.size() + opening_.size() < parts().limits.rooms_in_memory) return {};
  const auto idle_since = [](const auto& listed) {
    return listed.second.room->idle_since().value_or(std::chrono::milliseconds::max());
  };
  const auto idlest = std::min_element(rooms_.begin(), rooms_.end(), [&](auto& a, auto& b) {
    return idle_since(a) < idle_since(b);
  });
  if (idlest == rooms_.end() || !idlest->second.room->idle_since()) {
    return fail("too_many_rooms");
  }
  rooms_.erase(idlest);
  return {};
}

Result<std::string> RoomDirectory::unused_code() {
  while (true) {
    std::string code = random_text(parts().platform, kCodeLetters, kCodeLength);
    const auto saved = parts().rooms.room(code);
    SAMBIKI_TRY(saved);
    if (!*saved && !opening_.contains(code) && !rooms_.contains(code)) return code;
  }
}

Result<void> RoomDirectory::open(HostedRoom hosted, const std::string& client, const Reply& reply) {
  if (!new_rooms_.take(client, parts().platform.steady_now())) {
    return fail("too_many_rooms.client");
  }
  SAMBIKI_TRY(make_space());
  const auto code = unused_code();
  SAMBIKI_TRY(code);
  hosted.code = *code;
  opening_.insert(*code);
  RoomWrite write{.room = {*code, room_document(hosted)}, .time = parts().platform.now()};
  services_.committer.save(std::move(write), [this, hosted = std::move(hosted), client,
                                              reply](const Result<void>& saved) {
    opening_.erase(hosted.code);
    if (!saved) return reply(refusal(saved.error()));
    rooms_[hosted.code] = {std::make_unique<LiveRoom>(services_, hosted), {client}};
    reply({201, JsonWriter().begin_object().field("code", hosted.code).end_object().take()});
  });
  return {};
}

Result<RoomDirectory::Entry*> RoomDirectory::load(const std::string& code) {
  if (const auto found = rooms_.find(code); found != rooms_.end()) return &found->second;
  if (code.size() != kCodeLength || opening_.contains(code)) return nullptr;
  const auto text = parts().rooms.room(code);
  SAMBIKI_TRY(text);
  if (!*text) return nullptr;
  auto hosted = read_room_document(**text);
  SAMBIKI_TRY(hosted);
  SAMBIKI_TRY(make_space());
  Entry& entry = rooms_[code] = {std::make_unique<LiveRoom>(services_, std::move(*hosted)), {}};
  entry.room->await_campaign();
  return &entry;
}

Result<void> RoomDirectory::after_campaign(const std::string& group, const Handler& handler,
                                           const Request& request, const Reply& reply) {
  const Groups groups(parts().groups, parts().campaign);
  if (!groups.has_files_to_parse(group)) return handler(*this, request, reply);
  const auto answer = awaiting_.admit(request.client, reply);
  SAMBIKI_TRY(answer);
  run_job(
      parts().platform, Queue::groups, [groups, group] { return groups.parse_files(group); },
      [this, handler, request, answer = *answer](const Result<void>&) {
        if (const auto handled = handler(*this, request, answer); !handled) {
          answer(fail(handled.error()));
        }
      });
  return {};
}

Result<void> RoomDirectory::when_ready(const Handler& handler, const Request& request,
                                       const Reply& reply) {
  const auto loaded = load(tidy_code(request.params[0]));
  if (loaded && *loaded != nullptr && (*loaded)->room->awaits_campaign()) {
    if (const auto& group = (*loaded)->room->hosted().options.group) {
      return after_campaign(group->id, handler, request, reply);
    }
  }
  return handler(*this, request, reply);
}

Result<LiveRoom*> RoomDirectory::find(const Request& request) {
  Platform& platform = parts().platform;
  const auto loaded = load(tidy_code(request.params[0]));
  SAMBIKI_TRY(loaded);
  Entry* entry = *loaded;

  // A guesser must get the same answer for a right code as for a wrong one, or the limit is none.
  if (!wrong_codes_.allows(request.client, platform.steady_now())) {
    const bool belongs =
        entry != nullptr &&
        (entry->clients.contains(request.client) ||
         entry->room->hosted().room.seating.seat_with(platform.hash(request.token)));
    if (!belongs) return fail("too_many_guesses");
  }
  if (entry == nullptr) {
    wrong_codes_.take(request.client, platform.steady_now());
    return fail("no_such_room");
  }
  if (entry->clients.size() < kClientsRemembered) entry->clients.insert(request.client);
  entry->room->visit(kSpectator);
  return entry->room.get();
}

Result<Visit> RoomDirectory::visit(const Request& request) {
  const auto room = find(request);
  SAMBIKI_TRY(room);
  if (request.token.empty()) return Visit{*room, kSpectator, {}};
  std::string key = parts().platform.hash(request.token);
  const auto seat = (*room)->hosted().room.seating.seat_with(key);
  SAMBIKI_TRY(seat);
  (*room)->visit(*seat);
  return Visit{*room, *seat, std::move(key)};
}

Result<Visit> RoomDirectory::seated_visit(const Request& request) {
  auto made = visit(request);
  if (made && !made->viewer) {
    return fail("token_required");
  }
  return made;
}

void RoomDirectory::group_deleted(const std::string& id) {
  for (auto& listed : rooms_) {
    LiveRoom& room = *listed.second.room;
    const auto& group = room.hosted().options.group;
    if (!group || group->id != id) continue;
    // If this cannot be saved, the room drops the group before its next game.
    room.change(
        [this](HostedRoom& hosted) -> Result<void> {
          drop_deleted_group(parts(), hosted);
          return {};
        },
        [](const Result<void>&) {});
  }
}

void RoomDirectory::tick() {
  const auto now = parts().platform.steady_now();
  for (auto entry = rooms_.begin(); entry != rooms_.end();) {
    LiveRoom& room = *entry->second.room;
    room.tick();
    const auto since = room.idle_since();
    const bool leaves = since && now - *since >= parts().limits.room_leaves_memory_after;
    entry = leaves ? rooms_.erase(entry) : std::next(entry);
  }
  new_rooms_.sweep(now);
  wrong_codes_.sweep(now);

  if (now < next_purge_) return;
  next_purge_ = now + kPurgeInterval;
  // If this fails, the next hour's tries again.
  const auto time = parts().platform.now() - parts().limits.room_is_deleted_after;
  run_job(
      parts().platform, Queue::storage,
      [&store = parts().rooms, time] { return store.forget_rooms(time); },
      [](const Result<void>&) {});
}

}  // namespace sambiki
