#pragma once

#include <array>
#include <optional>
#include <string>

#include "campaign/group.hpp"
#include "campaign/json_field.hpp"
#include "campaign/past_game.hpp"
#include "notation/json.hpp"

// The parts of the export format. The database and the routes use the same ones, so that each shape
// is written and checked in one place.

namespace sambiki {

Json group_to_json(const Group& group);
Group read_group(const JsonField& field);

/// Without the record.
Json past_game_to_json(const PastGame& past);
PastGame read_past_game(const JsonField& field);
/// The same as JSON text, with its "record".
std::string past_game_with_record(const PastGame& past);

/// For keeping a slot with a game in progress.
Json slot_to_json(const GameSlot& slot);
Result<GameSlot> slot_from_json(const Json& json);

Json seat_to_json(std::optional<Seat> seat);
Json rolls_to_json(const std::optional<RollCounts>& rolls);
std::optional<RollCounts> read_rolls(const JsonField& field);
/// Three names, of which any may be empty.
std::array<std::string, 3> read_players(const JsonField& field);

/// A reading of saved data, whose errors are `save_damaged`.
JsonField::Reading save_reading();

}  // namespace sambiki
