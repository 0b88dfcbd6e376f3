#pragma once

#include "service/rooms/room_store.hpp"
#include "store/database.hpp"

namespace sambiki {

/// Rooms and finished games in the data folder's database.
class SqliteRoomStore : public RoomStore {
 public:
  /// A game is counted in the same transaction as its last move if the group store shares
  /// `database`.
  explicit SqliteRoomStore(Database& database) : database_(database) {}

  Result<std::optional<std::string>> room(const std::string& code) override;
  Result<std::optional<std::string>> game(const std::string& id) override;
  Result<void> save(const std::vector<RoomWrite>& writes) override;
  Result<void> forget_rooms(std::chrono::milliseconds time) override;
  Result<void> forget_games_of(const std::string& group) override;

 private:
  Database& database_;
};

}  // namespace sambiki
