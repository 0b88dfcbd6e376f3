#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "notation/json.hpp"
#include "notation/json_writer.hpp"
#include "rules/seen.hpp"

namespace sambiki {

// Reading checks the notation, and names a bad event by its position. Whether the events follow
// the rules is for `replay` and `view_from` to say.

/// A record file, however it was saved. An error's message starts with `file_name`, if any.
Result<Record> read_record(std::string_view bytes, std::string_view file_name = "");
Result<SeenRecord> read_view(std::string_view bytes);

Result<Record> record_from_json(const Json& json);
Result<SeenRecord> view_from_json(const Json& json);

/// A move that names no seat is `mover`'s, if one is given.
Result<Move> move_from_json(const Json& json, std::optional<Seat> mover = std::nullopt);

void write_record(JsonWriter& out, const Record& record);
/// A spectator's view has `"seat": null`.
void write_view(JsonWriter& out, const SeenRecord& view);
void write_event(JsonWriter& out, const Event& event);
void write_event(JsonWriter& out, const SeenEvent& event);
void write_move(JsonWriter& out, const Move& move);
void write_moves(JsonWriter& out, MoveSet moves);

/// An event as a view with no masks would have it.
SeenEvent in_full_sight(const Event& event);

/// One line of JSON.
std::string record_to_text(const Record& record);

}  // namespace sambiki
