#include "service/rooms/room_store.hpp"

#include <iterator>

namespace sambiki {

Result<std::optional<std::string>> MemoryRoomStore::room(const std::string& code) {
  const auto found = rooms_.find(code);
  if (found == rooms_.end()) return std::nullopt;
  return found->second.text;
}

Result<std::optional<std::string>> MemoryRoomStore::game(const std::string& id) {
  const auto found = games_.find(id);
  if (found == games_.end()) return std::nullopt;
  return found->second;
}

Result<void> MemoryRoomStore::save(const std::vector<RoomWrite>& writes) {
  for (const RoomWrite& write : writes) {
    if (!write.count) continue;
    if (auto counted = write.count(); !counted) return counted;
  }
  for (const RoomWrite& write : writes) {
    rooms_[write.room.key] = {write.room.text, write.time};
    if (!write.game) continue;
    games_[write.game->key] = write.game->text;
    if (!write.group.empty()) games_by_group_.emplace(write.group, write.game->key);
  }
  return {};
}

Result<void> MemoryRoomStore::forget_rooms(std::chrono::milliseconds time) {
  for (auto room = rooms_.begin(); room != rooms_.end();) {
    room = room->second.time < time ? rooms_.erase(room) : std::next(room);
  }
  return {};
}

Result<void> MemoryRoomStore::forget_games_of(const std::string& group) {
  while (const auto game = games_by_group_.extract(group)) games_.erase(game.mapped());
  return {};
}

}  // namespace sambiki
