#pragma once

#include <optional>
#include <string>

#include "notation/field.hpp"
#include "notation/json_writer.hpp"
#include "service/rooms/hosted_room.hpp"
#include "service/service.hpp"

// Rooms whose group plays the daily deal, the tower or a mission.

namespace sambiki {

/// `{"kind", "date"}`, in a request or a saved room. It throws `Misread`.
GroupLink read_challenge_link(const std::string& group, const Field& field);
/// Null for a link to a campaign.
void write_challenge_link(JsonWriter& out, const GroupLink& link);

/// A first try that another room began goes on from where it stands there. Once it is over, the
/// date's deal is a practice.
Result<GamePlan> plan_challenge(const ServiceParts& parts, const RoomOptions& options);

/// As `outdated`.
bool challenge_moved_on(const ServiceParts& parts, const HostedRoom& hosted);

/// The `challenge` of a room's state.
std::string challenge_text(const ServiceParts& parts, const HostedRoom& hosted, Language language);

void write_day_result(JsonWriter& out, const std::optional<DayResult>& result);

}  // namespace sambiki
