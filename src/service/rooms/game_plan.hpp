#pragma once

#include "notation/field.hpp"
#include "service/rooms/hosted_room.hpp"
#include "service/service.hpp"

namespace sambiki {

/// Reads a request's "scenario": a number of the campaign, or for no group, a whole scenario.
Result<ScenarioChoice> read_choice(const ServiceParts& parts, const RoomOptions& options,
                                   const Field& scenario);

Result<GamePlan> plan_game(const ServiceParts& parts, const RoomOptions& options,
                           const ScenarioChoice& choice);

/// Plays on from the first `events` of `record`, which must leave something to play.
Result<GamePlan> plan_practice(Record record, int events);

/// What follows the room's game: the group's next, the host's pick, or else the same again.
Result<GamePlan> plan_next(const ServiceParts& parts, const HostedRoom& hosted);
/// The same, even if it has house rules, and so can be shown but not played.
Result<GamePlan> foresee_next(const ServiceParts& parts, const HostedRoom& hosted);

/// Draws the lots and the ID.
GamePlan confirm(GamePlan plan, Platform& platform);

/// Whether the room's group would no longer deal the game that the room has, or waits to begin.
bool outdated(const ServiceParts& parts, const HostedRoom& hosted);

/// Lets a room whose group was deleted play on for nobody. Call it only between games.
void drop_deleted_group(const ServiceParts& parts, HostedRoom& hosted);

/// Begins a game if the room was waiting only for its last seat, or its last person to be ready.
/// If none can be planned, nobody is ready any more.
Result<void> begin_if_due(const ServiceParts& parts, HostedRoom& hosted);

}  // namespace sambiki
