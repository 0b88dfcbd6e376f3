#include "service/rooms/open_room.hpp"

#include <utility>

#include <nlohmann/json.hpp>

#include "core/try.hpp"
#include "notation/record.hpp"
#include "service/challenges/challenge_rooms.hpp"
#include "service/challenges/puzzle_routes.hpp"
#include "service/groups/groups.hpp"
#include "service/owner/recovery.hpp"
#include "service/platform.hpp"
#include "service/rooms/fields.hpp"
#include "service/rooms/game_plan.hpp"

namespace sambiki {
namespace {

Result<Seating> requested_seats(const Fields& body) {
  const std::vector<Field> players = read_three(body.need("seats"));
  Seating seating;
  for (const Seat seat : kSeats) {
    const auto bot = find_player(players[index(seat)].text());
    SAMBIKI_TRY(bot);
    seating.chairs[seat].bot = *bot;
  }
  return seating;
}

Result<RoomOptions> requested_options(const ServiceParts& parts, const Fields& body) {
  RoomOptions options;
  if (const Field* first = body.find("first")) {
    options.first =
        first->json() == "lots" ? std::nullopt : std::optional(read_seat_number(*first));
  }
  if (const Field* pool = body.find("bananas")) options.bananas = pool->integer(0, kMaxBananas);
  if (body.find("group") == nullptr && body.find("challenge") == nullptr) return options;

  if (body.find("from") != nullptr || body.find("puzzle") != nullptr)
    return fail("bad_request.practice");
  const Fields named = members_of(body.need("group"), {"id", "secret"});
  const auto mode =
      if_given(body.find("mode"), [](const Field& word) { return word.word<Mode>(); });
  const std::string id = named.need("id").text();
  const auto group = Groups(parts.groups, parts.campaign)
                         .open(id, proof_for(parts, id, named.need("secret").text()));
  SAMBIKI_TRY(group);
  options.group = GroupLink{group->id, mode.value_or(group->mode)};
  if (const Field* challenge = body.find("challenge")) {
    options.group = read_challenge_link(group->id, *challenge);
  }
  return options;
}

Result<GamePlan> requested_game(const ServiceParts& parts, const RoomOptions& options,
                                const Fields& body) {
  if (const Field* from = body.find("from")) {
    const Fields branch = members_of(*from, {"record", "event"});
    const auto record = record_from_json(branch.need("record").json());
    SAMBIKI_TRY(record);
    return plan_practice(*record, read_counter(branch.need("event")));
  }
  if (const Field* named = body.find("puzzle"))
    return find_puzzle(named->text()).and_then(plan_puzzle);
  if (options.group && body.find("scenario") == nullptr) return plan_game(parts, options, {});
  const auto choice = read_choice(parts, options, body.need("scenario"));
  SAMBIKI_TRY(choice);
  return plan_game(parts, options, *choice);
}

}  // namespace

Result<HostedRoom> requested_room(const ServiceParts& parts, const Field& request) {
  const Fields body = members_of(request, {"seats", "scenario", "first", "bananas", "group", "mode",
                                           "from", "challenge", "puzzle"});
  const auto seating = requested_seats(body);
  SAMBIKI_TRY(seating);
  const auto options = requested_options(parts, body);
  SAMBIKI_TRY(options);
  const auto planned = requested_game(parts, *options, body);
  SAMBIKI_TRY(planned);

  GamePlan plan = confirm(*planned, parts.platform);
  const auto room = room_for(*seating, plan);
  SAMBIKI_TRY(room);
  HostedRoom hosted{.code = {}, .room = *room, .options = *options, .terms = std::move(plan.terms)};
  SAMBIKI_TRY(begin_if_due(parts, hosted));
  return hosted;
}

}  // namespace sambiki
