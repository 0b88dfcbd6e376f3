#include "service/rooms/newcomers.hpp"

#include <memory>
#include <optional>
#include <string>

#include <nlohmann/json.hpp>

#include "campaign/group.hpp"
#include "core/try.hpp"
#include "notation/text.hpp"
#include "service/rooms/fields.hpp"
#include "service/rooms/game_plan.hpp"

namespace sambiki {
namespace {

/// What a person without a seat asks for and is given.
struct Newcomer {
  std::string name;
  std::optional<Seat> seat;
  bool unique_name = false;
  std::string token;
  /// The token's digest, which is all that the room keeps of it.
  std::string key;

  [[nodiscard]] JsonWriter welcome() const {
    JsonWriter out;
    out.begin_object().field("seat", seat).field("token", token);
    return out;
  }
};

Result<std::shared_ptr<Newcomer>> read_newcomer(Platform& platform, const Request& request) {
  const auto body = json_body(request);
  SAMBIKI_TRY(body);
  return read_request(*body, [&](const Field& field) {
    const Fields given = members_of(field, {"name", "seat", "unique_name", "token"});
    Newcomer who;
    who.seat = if_given(given.find("seat"), read_seat_number);
    who.unique_name = given.find("unique_name") != nullptr && given.need("unique_name").boolean();
    who.token =
        given.find("token") != nullptr ? read_token(given.need("token")) : random_token(platform);
    who.key = platform.hash(who.token);
    return valid_name(given.need("name").text()).map([&](const std::string& name) {
      who.name = name;
      return std::make_shared<Newcomer>(who);
    });
  });
}

Result<void> require_unused_name(const Seating& seating, const std::string& name) {
  for (const Chair& chair : seating.chairs) {
    if (chair.person && same_name(chair.person->name, name)) {
      return fail("name_taken", {{"name", chair.person->name}});
    }
  }
  return {};
}

Result<Seat> seat_newcomer(Seating& seating, const Newcomer& who) {
  if (auto held = seating.seat_with(who.key); held || held.error().code != "bad_token") return held;
  if (who.unique_name && !seating.full()) SAMBIKI_TRY(require_unused_name(seating, who.name));
  return seating.sit({who.name, {who.key}}, who.seat);
}

}  // namespace

Result<void> sit_down(RoomDirectory& rooms, const Request& request, const Reply& reply) {
  const auto room = rooms.find(request);
  SAMBIKI_TRY(room);
  const auto read = read_newcomer(rooms.parts().platform, request);
  SAMBIKI_TRY(read);
  (*room)->change(
      [&rooms, who = *read](HostedRoom& hosted) -> Result<void> {
        const auto seat = seat_newcomer(hosted.room.seating, *who);
        SAMBIKI_TRY(seat);
        who->seat = *seat;
        return begin_if_due(rooms.parts(), hosted);
      },
      [room = *room, who = *read, reply](const Result<void>& outcome) {
        if (!outcome) return reply(refusal(outcome.error()));
        room->visit(who->seat);
        reply({201, who->welcome().end_object().take()});
      });
  return {};
}

Result<void> claim_seat(RoomDirectory& rooms, const Request& request, const Reply& reply) {
  const auto room = rooms.find(request);
  SAMBIKI_TRY(room);
  const auto seat = seat_in_path(request);
  SAMBIKI_TRY(seat);
  const auto read = read_newcomer(rooms.parts().platform, request);
  SAMBIKI_TRY(read);
  (*read)->seat = *seat;
  (*room)->change(
      [who = *read](HostedRoom& hosted) {
        return hosted.room.seating.claim(*who->seat, {hosted.version, who->name, who->key});
      },
      [room = *room, who = *read, reply](const Result<void>& outcome) {
        if (!outcome) return reply(refusal(outcome.error()));
        const int id = room->hosted().room.seating.chairs[*who->seat].person->claim->id;
        reply({202, who->welcome().field("id", id).end_object().take()});
      });
  return {};
}

}  // namespace sambiki
