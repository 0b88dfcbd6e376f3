#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <utility>

#include "campaign/group.hpp"
#include "campaign/past_game.hpp"
#include "notation/field.hpp"

// The parts of the export format. The database and the routes use the same ones, so that each shape
// is written and checked in one place. What takes a `Field` throws `Misread`.

namespace sambiki {

// The order of these keys is that of a packed row, and so is part of the format.
inline constexpr Keywords<9> kRunKeys = {"cleared",     "cleared_number", "bananas",
                                         "points",      "streak",         "best_streak",
                                         "best_points", "passed",         "fresh_starts"};
/// A slot's keys, then those that a finished game adds.
inline constexpr Keywords<21> kPastGameKeys = {
    "edition",    "campaign",     "mode",         "scenario",    "number",      "name",
    "bananas",    "follows",      "new_run",      "serial",      "key",         "time",
    "names",      "won",          "bananas_left", "last_winner", "on_scorepad", "points",
    "run_before", "first_before", "record"};

Json group_to_json(const Group& group);
Group read_group(const Field& field);

/// Without the record.
Json past_game_to_json(const PastGame& past);
/// The same as JSON text, with its "record".
std::string past_game_with_record(const PastGame& past);
/// Reads either.
PastGame read_past_game(const Field& field);

/// For keeping a slot with a game in progress.
Json slot_to_json(const GameSlot& slot);
Result<GameSlot> slot_from_json(const Json& json);

int read_count(const Field& field);
const std::string& read_short(const Field& field);
std::int64_t read_time(const Field& field);
Json seat_or_null(std::optional<Seat> seat);
std::optional<Seat> read_optional_seat(const Field* field);
std::optional<RollCounts> read_rolls(const Field* field);
/// Three names, of which any may be empty.
std::array<std::string, 3> read_players(const Field& field);

/// The value of `result`, whose error becomes `field`'s.
template <typename T>
T checked(const Field& field, Result<T> result) {
  if (!result) field.refuse(result.error());
  return *std::move(result);
}

/// A reader's fault in saved data, as `save_damaged` with the place and the cause.
Error as_damaged_save(const Error& cause);

/// Runs `read(const Field&)` on saved data.
template <typename Read>
auto read_saved(const Json& json, Read read) {
  return attempt([&] { return read(Field(json, "the save")); }).map_error(as_damaged_save);
}

}  // namespace sambiki
