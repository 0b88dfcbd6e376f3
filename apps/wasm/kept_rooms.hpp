#pragma once

#include "service/rooms/room_store.hpp"
#include "wasm/host.hpp"

namespace sambiki {

/// Rooms and finished games, one document each.
class KeptRooms : public RoomStore {
 public:
  explicit KeptRooms(Documents& documents) : documents_(documents) {}

  Result<std::optional<std::string>> room(const std::string& code) override;
  Result<std::optional<std::string>> game(const std::string& id) override;
  Result<void> save(const std::vector<RoomWrite>& writes) override;
  Result<void> forget_rooms(std::chrono::milliseconds time) override;
  Result<void> forget_games_of(const std::string& group) override;

 private:
  Documents& documents_;
};

}  // namespace sambiki
