#include "wasm/kept_rooms.hpp"

#include <charconv>

#include "core/try.hpp"

namespace sambiki {
namespace {

constexpr const char* kRoomPrefix = "room/";
constexpr const char* kRoomTimePrefix = "room-saved-at/";
constexpr const char* kGamePrefix = "game/";
/// Then a group's id, a slash and a game's. Only the name matters.
constexpr const char* kGroupsGamePrefix = "game-of/";

bool is_before(const std::string& saved_at, std::chrono::milliseconds time) {
  std::int64_t count = 0;
  const auto read = std::from_chars(saved_at.data(), saved_at.data() + saved_at.size(), count);
  return read.ec == std::errc{} && count < time.count();
}

}  // namespace

Result<std::optional<std::string>> KeptRooms::room(const std::string& code) {
  return documents_.read(kRoomPrefix + code);
}

Result<std::optional<std::string>> KeptRooms::game(const std::string& id) {
  return documents_.read(kGamePrefix + id);
}

Result<void> KeptRooms::save(const std::vector<RoomWrite>& writes) {
  // Only counting can fail, so it goes first.
  for (const RoomWrite& write : writes) {
    if (write.count) SAMBIKI_TRY(write.count());
  }
  for (const RoomWrite& write : writes) {
    documents_.write(kRoomPrefix + write.room.key, write.room.text);
    documents_.write(kRoomTimePrefix + write.room.key, std::to_string(write.time.count()));
    if (!write.game) continue;
    documents_.write(kGamePrefix + write.game->key, write.game->text);
    if (write.group.empty()) continue;
    documents_.write(kGroupsGamePrefix + write.group + "/" + write.game->key, "{}");
  }
  return {};
}

Result<void> KeptRooms::forget_rooms(std::chrono::milliseconds time) {
  for (const std::string& code : documents_.names(kRoomTimePrefix)) {
    if (!is_before(documents_.read(kRoomTimePrefix + code).value_or(""), time)) continue;
    documents_.remove(kRoomPrefix + code);
    documents_.remove(kRoomTimePrefix + code);
  }
  return {};
}

Result<void> KeptRooms::forget_games_of(const std::string& group) {
  const std::string prefix = kGroupsGamePrefix + group + "/";
  for (const std::string& id : documents_.names(prefix)) {
    documents_.remove(kGamePrefix + id);
    documents_.remove(prefix + id);
  }
  return {};
}

}  // namespace sambiki
