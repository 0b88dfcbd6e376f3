#pragma once

#include <cstdint>
#include <functional>
#include <string>

#include "service/groups/groups.hpp"
#include "service/http/message.hpp"
#include "service/jobs/thinkers.hpp"
#include "service/rooms/room_store.hpp"

// What each route of a group does. These run off the service's thread, so all that they need from
// the platform is handed to them.

namespace sambiki {

/// A request from somebody who holds the group's secret.
struct GroupCall {
  const Groups& groups;
  RoomStore& rooms;
  const Thinkers& thinkers;  ///< Only for its caches of bots.
  const Request& request;
  Group group;
  std::int64_t time = 0;  ///< In seconds since 1970.
};

/// A request for a new group, with the id and the secret that it is to have.
struct NewGroupCall {
  const Groups& groups;
  const Request& request;
  std::string id;
  std::string secret;
  std::string secret_hash;
  /// Counts so many bytes, beyond the request's own, against the client's allowance.
  std::function<Result<void>(std::uint64_t)> charge;
};

/// The answer that shows `group`: its settings, its campaign, and where it stands in each mode.
Result<Response> group_response(const GroupCall& call, const Result<Group>& group);

// group_settings.cpp
Result<Response> create_group(const NewGroupCall& call);
Result<Response> import_group(const NewGroupCall& call);
Result<Response> get_group(const GroupCall& call);
Result<Response> change_group(const GroupCall& call);
Result<Response> delete_group(const GroupCall& call);
Result<Response> export_group(const GroupCall& call);

// group_games.cpp
Result<Response> get_next_game(const GroupCall& call);
Result<Response> start_group_over(const GroupCall& call);
Result<Response> list_past_games(const GroupCall& call);
Result<Response> get_past_game(const GroupCall& call);
Result<Response> score_game(const GroupCall& call);
Result<Response> undo_scored_game(const GroupCall& call);

// group_campaign.cpp
Result<Response> get_own_campaign(const GroupCall& call);
Result<Response> put_own_campaign(const GroupCall& call);
Result<Response> add_own_scenario(const GroupCall& call);
Result<Response> replace_own_scenario(const GroupCall& call);
Result<Response> move_own_scenario(const GroupCall& call);

}  // namespace sambiki
