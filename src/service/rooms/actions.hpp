#pragma once

#include "notation/field.hpp"
#include "service/rooms/hosted_room.hpp"
#include "service/service.hpp"

namespace sambiki {

/// One seat's request to change its room. An action that fails may leave `hosted` in any state,
/// since it is only a copy.
struct Action {
  const ServiceParts& parts;
  HostedRoom& hosted;
  Seat by;
  /// The seat that the path names, or else `by`.
  Seat target;
  /// Reading it may throw `Misread`.
  Field body;
};

Result<void> act_move(const Action& action);
Result<void> act_stop(const Action& action);
Result<void> act_ready(const Action& action);
Result<void> act_choose_next(const Action& action);
Result<void> act_react(const Action& action);

Result<void> act_assign_seat(const Action& action);
Result<void> act_vacate_seat(const Action& action);
Result<void> act_hand_over(const Action& action);
Result<void> act_add_stand_in(const Action& action);
Result<void> act_remove_stand_in(const Action& action);
Result<void> act_answer_claim(const Action& action);

}  // namespace sambiki
