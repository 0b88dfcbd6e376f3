#pragma once

#include "service/rooms/room_store.hpp"
#include "store/database.hpp"

namespace sambiki {

/// Rooms and finished games in the data folder's database.
class SqliteRoomStore : public RoomStore {
 public:
  /// Two connections to one file, so that looking a room up never waits for a commit. A game is
  /// counted in the same transaction as its last move if the group store uses `writer` too.
  SqliteRoomStore(Database& writer, Database& reader) : writer_(writer), reader_(reader) {}

  Result<std::optional<std::string>> room(const std::string& code) override;
  Result<std::optional<std::string>> game(const std::string& id) override;
  Result<void> save(const std::vector<RoomWrite>& writes) override;
  Result<void> forget_rooms(std::chrono::milliseconds time) override;

 private:
  Database& writer_;
  Database& reader_;
};

}  // namespace sambiki
